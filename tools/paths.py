"""The paths of the repository, the build and the cache."""

from __future__ import annotations

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SITE = BUILD / "site"
NODE_MODULES = ROOT / "node_modules"


def cache() -> Path:
    """The folder that all clones share for tools, library sources and build results."""
    if chosen := os.environ.get("HANGAR_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hangar"
