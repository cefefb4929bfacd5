"""The scripts that set up, build, serve, test and lint Hangar."""
