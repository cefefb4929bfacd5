"""sky.ske."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .binary import counted, pack, table
from .texm import Rgba

Time = tuple[int, int]  # hour, minute

RISES, SETS, NOTHING = 0, 1, 7
FOG_UNIT = 700


@dataclass(frozen=True)
class Look:
    horizon: tuple[Rgba, Rgba, Rgba, Rgba]  # north, east, south, west
    middle: Rgba
    upper: Rgba
    zenith: Rgba
    main_light: Rgba
    back_light: Rgba
    scene: Rgba
    intensity: float
    fog: tuple[float, float]  # start and end, in world units


@dataclass(frozen=True)
class Keyframe:
    time: Time
    look: Look
    event: int = NOTHING
    body: str = ""


@dataclass(frozen=True)
class Sky:
    days: Sequence[Sequence[Keyframe]]
    day_length: Time = (0, 15)
    start: Time = (7, 30)


def colours(*values: Rgba) -> bytes:
    return b"".join(bytes([b, g, r, a]) for r, g, b, a in values)


def _time(time: Time) -> bytes:
    return pack("12x2I12x", *time)


def keyframe(frame: Keyframe) -> bytes:
    look = frame.look
    north, east, south, west = look.horizon
    unused, white = (0, 0, 0, 0), (255, 255, 255, 255)
    return b"".join(
        [
            pack("I", 3),
            _time(frame.time),
            pack("I", frame.event),
            pack("I", 0x0012F9C4),  # leftover memory
            colours(south, north, east, west),
            pack("2f", *(distance / FOG_UNIT for distance in look.fog)),
            colours(*[look.middle] * 4, *[look.upper] * 4, look.zenith, unused, white, white),
            colours(look.main_light, look.scene, look.back_light),
            counted(frame.body),
            counted("") * 5,
            pack("4fI", 2.2, 2, look.intensity, 0, 0),
        ]
    )


def _day(frames: Sequence[Keyframe], length: Time) -> bytes:
    head = pack("2I", 1, len(frames)) + _time((23, 59)) + _time(length)
    return head + b"".join(map(keyframe, frames))


def write(sky: Sky) -> bytes:
    days = table(_day(frames, sky.day_length) for frames in sky.days)
    return pack("2I", 0xFFFFFFFF, 5) + days + _time(sky.start) + bytes(8)
