"""The scripts that set up, build, serve, test and lint Hangar."""

import os
import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("Hangar's scripts need Python 3.9 or newer.")
if os.name != "posix":
    sys.exit("Hangar's scripts need Linux or macOS. On Windows, run them in WSL.")
