"""The description of a model and of the entries that go with it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .cpt import Point
from .ctl import Controller
from .geometry import ORIGIN, Vec2, Vec3, quantised, scaled, unit

Quaternion = tuple[int, int, int, int]  # w, x, y, z, as stored

UNTURNED: Quaternion = (32767, 0, 0, 0)
INNER_NODE, COCKPIT_NODE = 0x1, 0x20
PORTAL_BATCH, LATE_BATCH, LIGHTMAPPED_BATCH = 0x8, 0x100, 0x2000


def turn(axis: Vec3, degrees: float) -> Quaternion:
    """The stored, hence conjugated, form of an ordinary right-handed rotation."""
    half = math.radians(degrees) / 2
    return (round(math.cos(half) * 32767), *quantised(scaled(unit(axis), -math.sin(half)), 32767))


class Vertex(NamedTuple):
    position: Vec3
    normal: Vec3
    uv: Vec2
    lightmap_uv: Vec2 = (0, 0)


class Key(NamedTuple):
    translation: Vec3 = ORIGIN
    rotation: Quaternion = UNTURNED
    frame: int = 0


@dataclass(frozen=True)
class Batch:
    material: str
    vertices: Sequence[Vertex]
    triangles: Sequence[tuple[int, int, int]]
    flags: int = 0
    lightmap: str = ""


@dataclass(frozen=True)
class Node:
    name: str
    parent: int | None
    slots: Mapping[tuple[int, int], Sequence[Batch]] = field(default_factory=dict)  # by state, view
    keys: Sequence[Key] = (Key(),)
    flags: int = 0
    label: str = ""


@dataclass(frozen=True)
class Model:
    stem: str
    nodes: Sequence[Node]
    points: Sequence[Point] = ()
    controller: Controller = Controller()
    walk_points: Sequence[tuple[Vec3, int]] = ()  # position, node; linked in a chain
    short_nodes: bool = False  # 24-byte node records, like MTCHECK.MSH
    wear_counts_down: bool = False

    @cached_property
    def batches(self) -> list[Batch]:
        """In file order."""
        return [b for node in self.nodes for cell in sorted(node.slots) for b in node.slots[cell]]

    @cached_property
    def materials(self) -> list[str]:
        return list(dict.fromkeys(batch.material for batch in self.batches))

    @cached_property
    def lightmaps(self) -> list[str]:
        return list(dict.fromkeys(batch.lightmap for batch in self.batches if batch.lightmap))

    @property
    def frame_count(self) -> int:
        return max(node.keys[-1].frame for node in self.nodes) + 1
