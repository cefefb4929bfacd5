"""Prototypes, assemblies and footprints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import nres
from .binary import fixed, floats, pack, reference
from .geometry import Vec3

WARRIOR, HERO, ANIMAL, BUNKER = 0x01008000, 0x01020000, 0x20000000, 0x80010000
CHASSIS, TURRET, ARMOUR, INTERNAL, GUN = range(5)


@dataclass(frozen=True)
class Prototype:
    name: str
    tag: str
    references: Sequence[tuple[str, str]]  # archive, entry


@dataclass(frozen=True)
class Component:
    prototype: str
    mount: int = -1
    category: int = CHASSIS
    title: str = ""
    children: Sequence[Component] = ()

    def walk(self) -> Iterator[Component]:
        """In pre-order, as stored."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Assembly:
    type_word: int
    root: Component


@dataclass(frozen=True)
class Footprint:
    inner: Sequence[Vec3]
    outer: Sequence[Vec3]


def prototype_entry(prototype: Prototype, junk: bytes = b"") -> nres.Entry:
    data = b"".join(reference(archive, name, junk) for archive, name in prototype.references)
    return nres.Entry(prototype.tag, prototype.name, data, len(prototype.references), 0, 64)


def write_assembly(assembly: Assembly, junk: bytes = b"") -> bytes:
    return pack("2I", 0xF0F1, assembly.type_word) + b"".join(
        reference("objects.rlb", part.prototype, junk)
        + pack("Ii", 1, part.mount)
        + fixed(part.title, 32, junk)
        + pack("2I", part.category, len(part.children))
        for part in assembly.root.walk()
    )


def write_footprint(footprint: Footprint) -> bytes:
    def ring(points: Sequence[Vec3]) -> bytes:
        return pack("2I", 1, len(points)) + floats(*points, points[0])

    return ring(footprint.inner) + bytes(8 * len(footprint.inner)) + ring(footprint.outer)
