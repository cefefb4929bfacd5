"""Imports a folder of real models in the browser, and compares them with its expected.json."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tools.process import Environment, Failure, announce, call
from tools.testing.e2e import served_site


def run(arguments: Sequence[str], env: Environment) -> int:
    """`arguments` are the folder, and then parts of the paths of the models to try."""
    if not arguments or not Path(arguments[0], "expected.json").is_file():
        raise Failure("Name a folder that has an expected.json: see docs/importing.md.")
    folder, *names = arguments
    with served_site(env) as settings:
        announce("Importing")
        return call(["node", "e2e/models/run.js", Path(folder).resolve(), *names], settings)
