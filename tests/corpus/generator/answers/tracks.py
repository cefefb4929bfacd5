"""The look of a material at a time."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from writers import mat0
from writers.geometry import Vec3, lerp
from writers.mat0 import Material, Mode

from .mistakes import Mistake


class Look(NamedTuple):
    """Colours run from 0 to 255, opacity from 0 to 1."""

    texture: str
    cell: int
    ambient: Vec3
    diffuse: Vec3
    specular: Vec3
    emissive: Vec3
    opacity: float


def _position(ends: list[int], mode: Mode, ms: float) -> tuple[int, float]:
    """The current key, and how far it has gone."""
    period = ends[-1]
    if len(ends) == 1 or period == 0:
        return 0, 0
    if mode is Mode.RANDOM:
        raise ValueError("a random track has no known answer")
    if mode is Mode.ONCE and ms >= period:
        return len(ends) - 1, 0
    laps, time = divmod(ms, period)
    if mode is Mode.PING_PONG and laps % 2:
        time = (period - time) % period
    key = next(number for number, end in enumerate(ends) if end > time)
    start = ends[key - 1] if key else 0
    return key, (time - start) / (ends[key] - start)


def look_at(material: Material, ms: float, track: int = 0, mistake: Mistake = Mistake.NONE) -> Look:
    played = material.tracks[track]
    ends = [end for _, end in played.keys]
    if mistake is Mistake.KEY_TIMES_AS_DURATIONS:
        ends = list(accumulate(ends))
    key, share = _position(ends, played.mode, 0 if mistake is Mistake.CLOCK_IGNORED else ms)
    a, b = (material.phases[played.keys[k % len(ends)][0]] for k in (key, key + 1))

    def share_of(bit: int) -> float:
        return share if played.mask & bit else 0

    opacity = a.opacity + (b.opacity - a.opacity) * share_of(mat0.MIX_OPACITY)
    return Look(
        a.texture,
        a.cell,
        lerp(a.ambient, b.ambient, share_of(mat0.MIX_AMBIENT)),
        lerp(a.diffuse, b.diffuse, share_of(mat0.MIX_DIFFUSE)),
        lerp(a.specular, b.specular, share_of(mat0.MIX_SPECULAR)),
        lerp(a.emissive, b.emissive, share_of(mat0.MIX_EMISSIVE)),
        opacity / (255 if mistake is Mistake.OPACITY_OVER_255 else 100),
    )
