"""Installing something into a folder once, safely against interruption and a second run."""

from __future__ import annotations

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.paths import cache
from tools.process import announce

if sys.platform == "win32":
    sys.exit(
        "Hangar is built on Linux. Run `wsl --install`, and give this command again inside WSL.\n"
        "To use Hangar without building it, open a site that hosts it, or unpack its package."
    )

import fcntl


def digest(*parts: str | bytes) -> str:
    """A short hash of `parts`."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Keeps other runs of these scripts from working on `folder` at the same time."""
    locks = cache() / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    with (locks / digest(str(folder))).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            announce(f"Waiting for another run that is working on {folder}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def install_once(folder: Path, version: str, step: str, fill: Callable[[], None]) -> Path:
    """Recreates `folder` by calling `fill`, unless `version` is already completely installed."""
    stamp = folder / ".installed"

    def installed() -> bool:
        return stamp.is_file() and stamp.read_text() == version

    if not installed():
        with exclusive(folder):
            if not installed():
                announce(step)
                shutil.rmtree(folder, ignore_errors=True)
                folder.parent.mkdir(parents=True, exist_ok=True)
                fill()
                stamp.write_text(version)
    return folder
