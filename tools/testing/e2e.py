"""The Playwright tests, against a fresh build on a server of their own."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tools import server
from tools.build import build_site
from tools.paths import BUILD
from tools.process import Environment, Failure, announce, call
from tools.testing import Tally
from tools.testing.programs import find_program, install_debian_packages

REPORT = BUILD / "e2e/report.json"


def install_browser(env: Environment) -> str | None:
    """The path of Chromium, or None for Playwright's own copy."""
    names = ("chromium", "chromium-browser")
    if find_program("HANGAR_CHROMIUM", names, env) or install_debian_packages(["chromium"]):
        return find_program("HANGAR_CHROMIUM", names, env)
    announce("Chromium is not installed. If Playwright's copy does not start, install it with")
    print("    sudo apt-get install chromium", flush=True)
    if call(["playwright", "install", "--only-shell", "chromium"], env) != 0:
        raise Failure("Could not download a browser. Install Chromium, or set HANGAR_CHROMIUM.")
    return None


@contextmanager
def served_site(env: Environment) -> Iterator[Environment]:
    """Builds and serves the site. Yields an environment with its URL and the browser's path."""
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
