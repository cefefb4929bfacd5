"""Materials."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from . import nres
from .binary import fixed, pack

Rgb = tuple[int, int, int]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
MIX_AMBIENT, MIX_DIFFUSE, MIX_SPECULAR, MIX_EMISSIVE, MIX_OPACITY = 1, 2, 4, 8, 16


class Blend(IntEnum):
    OPAQUE = 0
    SEE_THROUGH = 1
    ADDITIVE = 2
    MULTIPLY = 3
    DOUBLE_MULTIPLY = 4


class Mode(IntEnum):
    LOOP = 0
    PING_PONG = 1
    ONCE = 2
    RANDOM = 3


@dataclass(frozen=True)
class Phase:
    """Self-illuminated unless told otherwise."""

    texture: str
    ambient: Rgb = WHITE
    diffuse: Rgb = BLACK
    specular: Rgb = BLACK
    emissive: Rgb = BLACK
    opacity: int = 100
    power: int = 0
    cell: int = -1


@dataclass(frozen=True)
class Track:
    keys: Sequence[tuple[int, int]] = ((0, 0),)  # phase number, end time in ms
    mode: Mode = Mode.LOOP
    mask: int = 0


@dataclass(frozen=True)
class Material:
    name: str
    phases: Sequence[Phase]
    tracks: Sequence[Track] = (Track(),)
    blend: Blend = Blend.OPAQUE
    load_flags: int = 0  # bits 0 and 1 of attr1
    version: int = 6
    surface: int = 255
    damage: float = 0


def _phase(p: Phase, junk: bytes) -> bytes:
    colours = bytes([*p.ambient, p.opacity, *p.diffuse, 0, *p.specular, 0, *p.emissive, 0])
    return colours + pack("Bb", p.power, p.cell) + fixed(p.texture, 16, junk)


def _track(track: Track) -> bytes:
    keys = b"".join(pack("3H", phase, end, 0) for phase, end in track.keys)
    return pack("IH", track.mask << 3 | track.mode, len(track.keys)) + keys


def entry(material: Material, junk: bytes = b"") -> nres.Entry:
    m = material
    header = pack("2H2B2f", len(m.phases), len(m.tracks), m.surface, 255, 1, m.damage)
    data = header[: (4, 4, 6, 10, 14)[min(m.version, 4)]]
    data += b"".join(_phase(phase, junk) for phase in m.phases) + b"".join(map(_track, m.tracks))
    return nres.Entry("MAT0", m.name, data, m.blend << 2 | m.load_flags, m.version)
