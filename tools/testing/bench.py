"""The benchmark of docs/performance.md."""

from __future__ import annotations

from collections.abc import Sequence

from tools import corpus
from tools.process import Environment, announce, call
from tools.testing.e2e import served_site


def run(parts: Sequence[str], env: Environment) -> int:
    installs = {
        "HANGAR_FIELD": str(corpus.generated("field")),
        "HANGAR_RETAIL_SCALE": str(corpus.generated("retail-scale")),
    }
    with served_site(env) as settings:
        announce("Measuring")
        return call(["node", "e2e/bench/run.js", *parts], {**settings, **installs})
