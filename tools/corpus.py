"""Generates the test installs that are not committed. `python3 -m tools.corpus` prints the folder
of the retail-scale install as its last line."""

from __future__ import annotations

import sys
from pathlib import Path

from tools.install import digest, install_once
from tools.paths import ROOT, cache
from tools.process import exit_with, run

GENERATOR = ROOT / "tests/corpus/generator"


def generated(name: str) -> Path:
    """The install's folder. It is generated on first use and whenever the generator changes."""
    version = digest(*(source.read_bytes() for source in sorted(GENERATOR.rglob("*.py"))))
    folder = cache() / "corpus" / f"{name}-{version}"
    install = folder / "install"
    command = [sys.executable, str(GENERATOR / "make.py"), name, str(install)]
    install_once(folder, version, f"Generating the {name} install", lambda: run(command))
    return install


def main() -> int:
    print(generated("retail-scale"))
    return 0


if __name__ == "__main__":
    exit_with(main)
