"""The main path through the product in Firefox, which Playwright cannot drive."""

from __future__ import annotations

import os
import shutil
import sys

from tools import server
from tools.build import build_site
from tools.process import Environment, Failure, announce, call
from tools.testing.programs import find_program, install_debian_packages

NAMES = ("firefox", "firefox-esr")


def run(env: Environment) -> int:
    # Without a window Firefox has no WebGL.
    on_desktop = sys.platform != "linux" or "DISPLAY" in os.environ
    window = [] if on_desktop else ["xvfb-run", "--auto-servernum"]
    if not find_program("HANGAR_FIREFOX", NAMES, env) or (window and not shutil.which(window[0])):
        packages = ["firefox-esr", "xvfb", "xauth", "libgl1-mesa-dri", "libegl1", "libgl1"]
        if not install_debian_packages(packages):
            raise Failure("Install Firefox or set HANGAR_FIREFOX. Without a desktop, add Xvfb.")
    browser = find_program("HANGAR_FIREFOX", NAMES, env) or ""
    with server.running(build_site(env)) as url:
        announce("Testing in Firefox")
        settings = {**env, "HANGAR_URL": url, "HANGAR_FIREFOX": browser}
        return call([*window, "node", "--test-reporter=spec", "e2e/firefox.js"], settings)
