"""The layers, as CMakeLists.txt declares them."""

from __future__ import annotations

import re

from tools.paths import ROOT


def declared() -> dict[str, set[str]]:
    """Each layer, in order, with everything it may see: itself, what it uses, and what they use."""
    layers: dict[str, set[str]] = {}
    text = (ROOT / "CMakeLists.txt").read_text()
    for name, uses in re.findall(r"^layer\((\w+) USES ([^)]*)\)", text, re.MULTILINE):
        layers[name] = {name}.union(*(layers.get(used, {used}) for used in uses.split()))
    return layers
