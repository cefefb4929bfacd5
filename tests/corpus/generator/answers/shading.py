"""The colour of one point of a triangle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from writers.geometry import Vec2, Vec3, dot
from writers.install import LIGHTMAPS, Install
from writers.land import NO_OVERLAY
from writers.mat0 import Blend, Material

from . import texels
from .lighting import Light, lit
from .mistakes import Mistake
from .scene import Ground, Skin, Triangle
from .tracks import Look, look_at


class Fragment(NamedTuple):
    colour: Sequence[float]
    alpha: float = 1
    blend: Blend = Blend.OPAQUE

    @property
    def hides_all_behind(self) -> bool:
        return self.blend is Blend.OPAQUE or (self.blend is Blend.SEE_THROUGH and self.alpha == 1)

    def over(self, behind: Sequence[float]) -> list[float]:
        if self.blend is not Blend.OPAQUE and self.alpha < 1 / 255:
            return list(behind)
        return [min(1, self._channel(own, old)) for own, old in zip(self.colour, behind)]

    def _channel(self, own: float, old: float) -> float:
        return {
            Blend.OPAQUE: own,
            Blend.SEE_THROUGH: own * self.alpha + old * (1 - self.alpha),
            Blend.ADDITIVE: own * self.alpha + old,
            Blend.MULTIPLY: own * old,
            Blend.DOUBLE_MULTIPLY: 2 * own * old,
        }[self.blend]


def _mixed(values: Sequence[Vec2], weights: Vec3) -> Vec2:
    a, b, c = values
    return (dot((a[0], b[0], c[0]), weights), dot((a[1], b[1], c[1]), weights))


@dataclass(frozen=True)
class Shader:
    install: Install
    ms: float
    light: Light
    mistake: Mistake = Mistake.NONE
    nudge: tuple[int, int] = (0, 0)  # in texels; stands in for a texture filter

    def shade(self, triangle: Triangle, weights: Vec3) -> Fragment:
        if isinstance(triangle.surface, Ground):
            return self._ground(triangle, triangle.surface, weights)
        return self._skin(triangle, triangle.surface, weights)

    def _material(self, name: str) -> Material:
        found = self.install.material(name)
        if found is None and self.mistake is not Mistake.FALLBACK_TO_ENTRY_0:
            found = self.install.material("DEFAULT")
        return found or self.install.materials[0]

    def _texel(self, look: Look, uv: Vec2) -> list[float]:
        texture = self.install.texture(look.texture)
        if texture is None:
            return [1, 1, 1, 1]
        uv = texels.into_cell(texture, look.cell, uv, self.mistake)
        return [value / 255 for value in texels.sample(texture, uv, self.nudge, self.mistake)]

    def _lit(self, look: Look, triangle: Triangle, weights: Vec3) -> list[Vec2]:
        corners = [lit(look, normal, self.light, self.mistake) for normal in triangle.normals]
        return [_mixed(channel, weights) for channel in zip(*corners)]

    def _skin(self, triangle: Triangle, skin: Skin, weights: Vec3) -> Fragment:
        material = self._material(skin.material)
        look = look_at(material, self.ms, 0, self.mistake)
        uv = _mixed(triangle.uvs, weights)
        texel = self._texel(look, uv)
        lightmap = self.install.texture(skin.lightmap, LIGHTMAPS) if skin.lightmap else None
        if lightmap and self.mistake is not Mistake.LIGHTMAP_IGNORED:
            if self.mistake is not Mistake.LIGHTMAP_AT_BASE_UV:
                uv = _mixed(triangle.second_uvs, weights)
            baked = texels.sample(lightmap, uv, self.nudge, self.mistake)
            gain = 2 if self.mistake is Mistake.LIGHTMAP_DOUBLED else 1
            tints = [max(d / 255, g) for d, g in zip(look.diffuse, self.light.scene_colour)]
            return Fragment([gain * t * b / 255 * tint for t, b, tint in zip(texel, baked, tints)])
        colour = [min(1, t * d + s) for t, (d, s) in zip(texel, self._lit(look, triangle, weights))]
        alpha = texel[3] * look.opacity
        if self.mistake is Mistake.ALPHA_CUT_OUT:
            return Fragment(colour, round(alpha), Blend.SEE_THROUGH)
        forced = {
            Mistake.ALWAYS_SEE_THROUGH: Blend.SEE_THROUGH,
            Mistake.ALWAYS_OPAQUE: Blend.OPAQUE,
        }
        return Fragment(colour, alpha, forced.get(self.mistake, material.blend))

    def _ground(self, triangle: Triangle, ground: Ground, weights: Vec3) -> Fragment:
        paint, rows = ground.face.paint, ground.terrain.rows
        base, _ = self._ground_row(rows[paint.base], triangle, weights)
        if paint.overlay == NO_OVERLAY:
            return Fragment(base)
        overlay, opacity = self._ground_row(rows[paint.overlay], triangle, weights)
        share = opacity * sum(w * corner.weight for w, corner in zip(weights, ground.face.corners))
        if self.mistake is Mistake.OVERLAY_INVERTED:
            share = 1 - share
        return Fragment([b + (o - b) * share for b, o in zip(base, overlay)])

    def _ground_row(
        self, row: tuple[str, str], triangle: Triangle, weights: Vec3
    ) -> tuple[list[float], float]:
        """The colour of one kind of ground, and its material's opacity."""
        look, partner = look_at(self._material(row[0]), self.ms), self._material(row[1])
        track = (
            0 if self.mistake is Mistake.DETAIL_FROM_TRACK_0 else min(1, len(partner.tracks) - 1)
        )
        uvs = triangle.uvs if self.mistake is Mistake.DETAIL_AT_BASE_UV else triangle.second_uvs
        gain = 1 if self.mistake is Mistake.DETAIL_NOT_DOUBLED else 2
        channels = zip(
            self._texel(look, _mixed(triangle.uvs, weights)),
            self._texel(look_at(partner, self.ms, track), _mixed(uvs, weights)),
            self._lit(look, triangle, weights),
        )
        return [min(1, min(1, c * d * e * gain) + s) for c, e, (d, s) in channels], look.opacity
