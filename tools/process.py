"""Running other programs, and telling the user what is going on."""

from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn, Union

from tools.paths import ROOT

Command = Sequence[Union[str, Path]]
Environment = Mapping[str, str]


class Failure(Exception):
    """An error that the user can fix. Only its message is shown, with no traceback."""


def announce(step: str) -> None:
    print(f"==> {step}", flush=True)


def call(command: Command, env: Environment | None = None, cwd: Path = ROOT) -> int:
    """Runs `command` on the user's terminal and returns its exit status."""
    try:
        return subprocess.run(command, env=env, cwd=cwd, check=False).returncode
    except FileNotFoundError:
        raise Failure(f"{command[0]} is not installed, or not on the PATH.") from None


def run(command: Command, env: Environment | None = None, cwd: Path = ROOT) -> None:
    """Like `call`, for a command that has to succeed."""
    if call(command, env, cwd) != 0:
        raise Failure(f"This command failed: {shlex.join(map(str, command))}")


def capture(command: Command, env: Environment | None = None, cwd: Path = ROOT) -> str:
    """Returns the output of `command`. On failure, raises a `Failure` with all that it printed."""
    try:
        done = subprocess.run(
            command, env=env, cwd=cwd, check=False, capture_output=True, errors="replace"
        )
    except FileNotFoundError:
        raise Failure(f"{command[0]} is not installed, or not on the PATH.") from None
    if done.returncode != 0:
        printed = (done.stdout + done.stderr).strip()
        raise Failure(f"{printed}\nThis command failed: {shlex.join(map(str, command))}".lstrip())
    return done.stdout


def exit_with(main: Callable[[], int]) -> NoReturn:
    """Runs a script's `main`, with a plain message for a `Failure` and none for Ctrl+C."""
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
