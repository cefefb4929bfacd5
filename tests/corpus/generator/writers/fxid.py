"""Effects. Each command class gives the bytes after its opcode."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Union

from . import nres
from .binary import floats, pack, reference
from .geometry import ORIGIN, Vec2, Vec3, X

FOLD, ZERO_WHILE_CLEAR, ZERO_WHILE_SET, TIMES_U = 0x20, 0x80, 0x100, 0x200
_ONES: Vec3 = (1, 1, 1)
_FADE_OUT: Vec3 = (1, 0, 1)
_UNREAD = b"\x01\x00\xa0\x7f"  # a signalling NaN, which changes if it passes through a float


def _path(start: Vec3, end: Vec3, spread: float) -> bytes:
    return floats(start, end, (spread,) * 3, _ONES)


@dataclass(frozen=True)
class Light:
    window: Vec2 = (0, 1)
    opcode: int = 1

    def body(self, junk: bytes) -> bytes:
        place = floats(self.window, ORIGIN, ORIGIN, X, X)
        colours = floats((3, 2, 0.05, 1), (0.5, 0.3, 0.01, 1), (0, 0, 0, 0))
        unread = _UNREAD * 6 + reference("", "", junk)
        return pack("I", 2) + place + colours + floats((30, 3, 0), (0, 1, 0)) + unread


@dataclass(frozen=True)
class Sound:
    sound: str
    window: Vec2 = (0.01, 1)
    loop: bool = False
    opcode: int = 2

    def body(self, junk: bytes) -> bytes:
        fields = floats(self.window, ORIGIN, ORIGIN, X, X, (3, 40), (1, 1)) + bytes(4)
        return pack("I", 2 * self.loop) + fields + reference("sounds.lib", self.sound, junk)


@dataclass(frozen=True)
class Sprite:
    """Opcode 3, 4 (glow) or 9 (hemisphere)."""

    material: str
    window: Vec2 = (0, 1)
    opcode: int = 3
    orientation: int = 0
    phase: Vec3 = (0, 1, 1)
    travel: Vec3 = ORIGIN
    direction: Vec3 = X
    size: tuple[Vec3, Vec3] = (_ONES, (4, 4, 4))

    def body(self, junk: bytes) -> bytes:
        curves = floats(self.phase, _FADE_OUT, self.window, ORIGIN, self.travel, _ONES)
        shape = floats(self.direction, self.direction, *self.size, _ONES)
        tail = {3: b"", 4: pack("f", 500), 9: pack("2I", 1, 0)}[self.opcode]
        material = reference("material.lib", self.material, junk)
        return pack("I", self.orientation) + curves + shape + material + tail


@dataclass(frozen=True)
class Beam:
    material: str
    window: Vec2 = (0, 1)
    opcode: int = 5

    def body(self, junk: bytes) -> bytes:
        fields = pack("4fI6f", 1, 0, *self.window, 20, 0.4, 0.1, 5, 50, -1, 4)
        return fields + reference("material.lib", self.material, junk)


@dataclass(frozen=True)
class Nothing:
    window: None = None
    opcode: int = 6

    def body(self, junk: bytes) -> bytes:
        return b""


@dataclass(frozen=True)
class Burst:
    """Opcode 7, or 10 for debris."""

    material: str
    window: Vec2 = (0, 1)
    opcode: int = 7

    def body(self, junk: bytes) -> bytes:
        variant = 16 if self.opcode == 10 else 0
        timing = pack("I7f2I", variant, *_FADE_OUT, *self.window, 0.5, 0.8, 3, 6)
        paths = _path(ORIGIN, (4, 0, 0), 5) + _path((0.5, 0.5, 0.5), (2, 2, 2), 0.5)
        return timing + paths + pack("f", 0) + reference("material.lib", self.material, junk)


@dataclass(frozen=True)
class Stream:
    material: str
    window: Vec2 = (0, 1)
    opcode: int = 8

    def body(self, junk: bytes) -> bytes:
        timing = pack("8fI48x", *_FADE_OUT, *self.window, 0.08, 0.04, 1, 10)
        paths = _path(ORIGIN, (6, 0, 0), 1) + _path((0.5, 0.5, 0.5), (3, 3, 3), 0.5)
        return timing + paths + reference("material.lib", self.material, junk)


Command = Union[Light, Sound, Sprite, Beam, Nothing, Burst, Stream]


@dataclass(frozen=True)
class Effect:
    name: str
    mode: int
    duration: float
    commands: Sequence[Command]
    flags: int = 0
    overlays: Sequence[int] = ()  # numbers of the commands that have bit 8
    noise: float = 0
    probe: Vec3 = ORIGIN
    scale: Vec3 = _ONES


def entry(effect: Effect, junk: bytes = b"") -> nres.Entry:
    e = effect
    data = pack("2I2f2I", len(e.commands), e.mode, e.duration, e.noise, e.flags, 0x312)
    data += floats(ORIGIN, e.probe, e.scale)
    for number, command in enumerate(e.commands):
        data += pack("I", command.opcode | (number in e.overlays) << 8) + command.body(junk)
    return nres.Entry("FXID", e.name, data, 0, 0, 1)
