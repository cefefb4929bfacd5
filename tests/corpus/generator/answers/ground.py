"""Height queries."""

from __future__ import annotations

from writers.geometry import plan_weights
from writers.land import Terrain


def _hits(terrain: Terrain, x: float, y: float, liquid: bool) -> list[float]:
    ix, iy = (min(terrain.squares - 1, int(v * terrain.squares / terrain.side)) for v in (x, y))
    heights = []
    for face in terrain.fine[ix * terrain.squares + iy]:
        weights = plan_weights(face.positions, x, y, 1e-5) if face.is_liquid == liquid else None
        if weights:
            heights.append(sum(w * p[2] for w, p in zip(weights, face.positions)))
    return heights


def height(terrain: Terrain, x: float, y: float) -> float:
    return max(_hits(terrain, x, y, liquid=False))


def liquid_level(terrain: Terrain, x: float, y: float) -> float | None:
    return max(_hits(terrain, x, y, liquid=True), default=None)
