"""Finds and installs system programs, such as browsers."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence

from tools.process import Environment, Failure, announce, call, run
from tools.sources import debian_mirror


def find_program(variable: str, names: Sequence[str], env: Environment) -> str | None:
    """The program named by `variable` in `env`, or else the first of `names` on the PATH."""
    if chosen := env.get(variable):
        if found := shutil.which(chosen):
            return found
        raise Failure(f"{variable} is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, names)), None)


def install_debian_packages(packages: Sequence[str]) -> bool:
    """Does nothing and returns False unless it runs as root on Debian."""
    try:
        debian_mirror()
    except Failure:
        return False
    if os.geteuid() != 0:
        return False
    announce(f"Installing {', '.join(packages)}")
    call(["apt-get", "update"])  # It fails if any one source does; Debian's may be fine.
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    run(install, {**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return True
