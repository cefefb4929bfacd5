"""Control points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .binary import fixed, floats, pack, table
from .geometry import Vec3


class Point(NamedTuple):
    name: str
    node: int
    position: Vec3
    direction: Vec3


def write(points: Sequence[Point], junk: bytes = b"") -> bytes:
    records = table(
        pack("I2i", 0, p.node, p.node) + floats(p.position, p.direction) for p in points
    )
    return records + b"".join(fixed(point.name, 32, junk) for point in points)
