"""Vertex lighting without highlights."""

from __future__ import annotations

from typing import NamedTuple

from writers.geometry import Vec3, dot, unit

from .mistakes import Mistake
from .tracks import Look


class Light(NamedTuple):
    scene_colour: Vec3
    direction: Vec3  # the way the light travels
    colour: Vec3


def split(level: float) -> tuple[float, float]:
    """The vertex colour D and the added colour S for the floored light F."""
    compressed = level if level <= 1 else min(2, (level + 5) / 6)
    return min(compressed, 1), 0.8 * max(0, compressed - 1)


def lit(look: Look, normal: Vec3, light: Light, mistake: Mistake) -> list[tuple[float, float]]:
    """D and S for each channel."""
    facing = -dot(unit(normal), unit(light.direction))
    facing = max(0, -facing if mistake is Mistake.LIGHT_REVERSED else facing)
    channels = []
    for i, floor in enumerate(light.scene_colour):
        level = (look.ambient[i] + look.diffuse[i] * light.colour[i] * facing) / 255
        if mistake is Mistake.EMISSIVE_ADDED:
            level += look.emissive[i] / 255
        level = level + floor if mistake is Mistake.SCENE_COLOUR_ADDED else max(level, floor)
        channels.append(split(min(1, level) if mistake is Mistake.LIGHT_CLAMPED else level))
    return channels
