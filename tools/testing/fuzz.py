"""libFuzzer on each of the targets in tests/fuzz."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.build import build
from tools.paths import BUILD, ROOT
from tools.process import Environment, Failure, announce, capture
from tools.testing import Tally

WORK = BUILD / "fuzz"
SECONDS = 180


def fuzz(program: Path, target: str, seconds: int, env: Environment) -> Tally:
    """Fuzzes one target. The inputs it finds stay in the target's folder for the next run."""
    log = WORK / f"{target}.log"
    limits = [f"-max_total_time={seconds}", "-timeout=20", "-rss_limit_mb=3000"]
    report = [f"-artifact_prefix={WORK}/{target}-", "-print_final_stats=1"]
    with log.open("w") as output:
        status = subprocess.call(
            [program, f"--target={target}", *limits, *report, WORK / "inputs" / target],
            env={"UBSAN_OPTIONS": "print_stacktrace=1", **env},
            stdout=output,
            stderr=output,
        )
    runs = re.search(r"number_of_executed_units: (\d+)", log.read_text(errors="replace"))
    outcome = f"A FINDING: see {log}" if status else "nothing found"
    print(f"{target:10}{int(runs[1]) if runs else 0:12,} inputs  {outcome}", flush=True)
    return Tally(failed=1) if status else Tally(passed=1)


def run(arguments: Sequence[str], env: Environment) -> Tally:
    """`arguments` are the names of targets, and the seconds to give each."""
    announce("Building the fuzzer")
    program = build("native", ["fuzzer"], env) / "fuzzer"
    capture([program, "--seed", ROOT / "tests/corpus", WORK / "inputs"], env)
    known = sorted(folder.name for folder in (WORK / "inputs").iterdir())
    chosen = [each for each in arguments if not each.isdecimal()] or known
    if unknown := set(chosen).difference(known):
        raise Failure(f"There is no target '{min(unknown)}'. Choose from: {', '.join(known)}.")
    seconds = max(1, next((int(each) for each in arguments if each.isdecimal()), SECONDS))

    announce(f"Fuzzing for {seconds} s each: {', '.join(chosen)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return sum(pool.map(lambda target: fuzz(program, target, seconds, env), chosen), Tally())
