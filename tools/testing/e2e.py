"""The Playwright tests, against a fresh build on a server of their own."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tools import server
from tools.build import build_site
from tools.paths import BUILD
from tools.process import Environment, Failure, announce, call
from tools.process import run as run_command
from tools.sources import debian_mirror
from tools.testing import Tally

REPORT = BUILD / "e2e/report.json"


def find_browser(env: Environment) -> str | None:
    if chosen := env.get("HANGAR_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise Failure(f"HANGAR_CHROMIUM is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


def can_install_debian_packages() -> bool:
    try:
        debian_mirror()
    except Failure:
        return False
    return os.geteuid() == 0


def install_browser(env: Environment) -> str | None:
    """The path of Chromium, or None for Playwright's own copy."""
    if found := find_browser(env):
        return found
    if can_install_debian_packages():
        announce("Installing Chromium")
        call(["apt-get", "update"])  # It fails if any one source does; Debian's may be fine.
        install = ["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]
        run_command(install, {**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        return find_browser(env)
    if call(["playwright", "install", "--only-shell", "chromium"], env) != 0:
        raise Failure("Could not download a browser. Install Chromium, or set HANGAR_CHROMIUM.")
    return None


@contextmanager
def served_site(env: Environment) -> Iterator[Environment]:
    """Builds and serves the site. What it gives tells Node where that and the browser are."""
    browser = install_browser(env)
    with server.running(build_site(env)) as url:
        yield {**env, "HANGAR_URL": url, "HANGAR_CHROMIUM": browser or ""}


def run(arguments: Sequence[str], env: Environment) -> Tally:
    """`arguments` are for `playwright test`."""
    REPORT.unlink(missing_ok=True)
    with served_site(env) as settings:
        announce("Testing in the browser")
        status = call(["playwright", "test", "--config", "e2e", *arguments], settings)
    if not REPORT.is_file():
        return Tally.of_run(status, 0, 0)
    counts = json.loads(REPORT.read_bytes())["stats"]
    return Tally.of_run(status, counts["expected"], counts["unexpected"])
