"""The Catch2 programs, and the tests of these scripts."""

from __future__ import annotations

import itertools
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from tools import layers
from tools.build import build
from tools.paths import ROOT
from tools.process import Command, Environment, Failure, announce, call
from tools.testing import Tally

SANITIZER_OPTIONS = {
    "UBSAN_OPTIONS": "print_stacktrace=1",
    "TSAN_OPTIONS": "halt_on_error=1",
}


def run_catch2(name: str, program: Command, arguments: Sequence[str], env: Environment) -> Tally:
    """Runs a Catch2 program. Prints its output only at the end, since several run at once."""
    with tempfile.NamedTemporaryFile() as report:
        reporters = ["--reporter", "console", "--reporter", f"xml::out={report.name}"]
        # A filter may match nothing in this layer and something in the next.
        options = [*reporters, "--allow-running-no-tests"]
        done = subprocess.run(
            [*program, *options, *arguments],
            env={**SANITIZER_OPTIONS, **env},
            cwd=ROOT,
            check=False,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        totals = re.search(rb'ResultsCases successes="(\d+)" failures="(\d+)"', report.read())
    announce(f"Tested {name}\n{done.stdout.rstrip()}")
    if not totals:
        return Tally(failed=1)
    return Tally.of_run(done.returncode, int(totals[1]), int(totals[2]))


def run_python(env: Environment) -> Tally:
    with tempfile.NamedTemporaryFile() as report:
        status = call(["python", "-m", "tools.testing.scripts", report.name], env)
        passed, failed = map(int, report.read().split() or (0, 1))
    return Tally.of_run(status, passed, failed)


def run(arguments: Sequence[str], env: Environment) -> Tally:
    """`arguments` are the names of suites, followed by a filter or options for Catch2."""
    known = [*layers.declared(), "threads", "wasm", "tools"]
    chosen = list(itertools.takewhile(known.__contains__, arguments))
    for_catch2 = arguments[len(chosen) :]
    if for_catch2 and re.fullmatch(r"[a-z]+", for_catch2[0]):
        raise Failure(f"There is no suite '{for_catch2[0]}'. Choose from: {', '.join(known)}.")
    chosen = chosen or [name for name in known if name != "tools" or not for_catch2]

    tally = Tally()
    if native := [name for name in chosen if name not in ("wasm", "tools")]:
        tested = [name for name in native if any((ROOT / "tests" / name).rglob("*.cpp"))]
        announce("Building the unit tests")
        untested = [name for name in native if name not in tested and name != "threads"]
        folder = build("native", [*untested, *(f"{name}_test" for name in tested)], env)
        announce(f"Testing {', '.join(tested)}")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            # The upper layers take the longest, so they start first.
            runs = [
                pool.submit(run_catch2, name, [folder / f"{name}_test"], for_catch2, env)
                for name in reversed(tested)
            ]
            tally = sum((each.result() for each in runs), tally)
    if "wasm" in chosen:
        announce("Testing parkan as WebAssembly")
        program = build("wasm", ["wasm_test"], env) / "wasm_test.cjs"
        tally += run_catch2("wasm", ["node", program], for_catch2, env)
    if "tools" in chosen:
        announce("Testing tools")
        tally += run_python(env)
    return tally
