"""Wear tables."""

from __future__ import annotations

from collections.abc import Sequence

from .binary import CODE_PAGE


def _rows(names: Sequence[str], count_down: bool) -> list[str]:
    numbers = sorted(range(len(names)), reverse=count_down)
    return [str(len(names)), *(f"{number} {name}" for number, name in zip(numbers, names))]


def write(
    materials: Sequence[str], lightmaps: Sequence[str] = (), count_down: bool = False
) -> bytes:
    """With `count_down` the leading numbers, which mean nothing, run backwards."""
    lines = _rows(materials, count_down)
    if lightmaps:
        lines += ["", "LIGHTMAPS", *_rows(lightmaps, False)]
    return "".join(line + "\r\n" for line in lines).encode(CODE_PAGE)
