"""The install that is too large to commit. `python3 -m tools.corpus` prints its folder last."""

from __future__ import annotations

import sys
from pathlib import Path

from tools.install import digest, install_once
from tools.paths import ROOT, cache
from tools.process import exit_with, run

GENERATOR = ROOT / "tests/corpus/generator"


def retail_scale() -> Path:
    """Generates it on first use, and again whenever the generator has changed."""
    version = digest(*(source.read_bytes() for source in sorted(GENERATOR.rglob("*.py"))))
    folder = cache() / "corpus" / f"retail-scale-{version}"
    install = folder / "install"
    command = [sys.executable, str(GENERATOR / "make.py"), "retail-scale", str(install)]
    install_once(folder, version, "Generating the retail-scale install", lambda: run(command))
    return install


def main() -> int:
    print(retail_scale())
    return 0


if __name__ == "__main__":
    exit_with(main)
