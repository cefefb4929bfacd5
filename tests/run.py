#!/usr/bin/env python3
"""Installs what is missing and tests Hangar.

python3 tests/run.py                           the unit tests, then the browser tests
python3 tests/run.py unit [SUITE...] [FILTER]  a layer, `threads`, `wasm` or `tools`; a filter
python3 tests/run.py e2e [ARGUMENT...]         the arguments go to Playwright
python3 tests/run.py firefox                   the main path through the product, in Firefox
python3 tests/run.py fuzz [TARGET...] [TIME]   libFuzzer on the parsers, for TIME seconds each
python3 tests/run.py models FOLDER [NAME...]   import real models, and compare with expected.json
python3 tests/run.py bench [PART...]           the benchmark, beside three.js
python3 tests/run.py lint [PATH...]            the linters and type checkers
python3 tests/run.py format [PATH...]          apply the formatters
"""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import lint, toolchain
from tools.process import Failure, exit_with
from tools.testing import bench, e2e, firefox, fuzz, models, unit


def main() -> int:
    part, *arguments = sys.argv[1:] or ["all"]
    if part in ("-h", "--help"):
        print(__doc__)
        return 0
    if part not in ("all", "unit", "e2e", "firefox", "fuzz", "models", "bench", "lint", "format"):
        raise Failure(f"There is no part '{part}'.\n\n{__doc__}")

    env = toolchain.environment()
    if part == "bench":
        return bench.run(arguments, env)
    if part == "models":
        return models.run(arguments, env)
    if part == "firefox":
        return firefox.run(env)
    if part == "lint":
        return 0 if lint.check(arguments, env) else 1
    if part == "format":
        return 0 if lint.apply_formatters(arguments, env) else 1

    if part == "all":
        tally = unit.run([], env) + e2e.run([], env)
    else:
        tally = {"unit": unit.run, "e2e": e2e.run, "fuzz": fuzz.run}[part](arguments, env)
    print(tally)
    return 0 if tally.passed and not tally.failed else 1


if __name__ == "__main__":
    exit_with(main)
