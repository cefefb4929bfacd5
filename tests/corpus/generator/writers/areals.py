"""Land.map.

The map is cut into tiles. Each block of 2 x 2 tiles gives two areals: its north-east tile, and
the other three as a concave L.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Callable

from . import nres
from .binary import floats, pack
from .geometry import Vec3, Z
from .land import Terrain

_L_OUTLINE = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 1))
_TILE_OUTLINE = ((1, 1), (2, 1), (2, 2), (1, 2))
_LAKE_CLASS = 240


def record(
    anchor: Vec3, area: float, lake: bool, outline: Sequence[Vec3], links: Sequence[tuple[int, int]]
) -> bytes:
    head = floats(anchor, (0, area), Z)
    head += pack("6I", not lake, 0, _LAKE_CLASS if lake else 1, 0, len(outline), 0)
    return head + floats(*outline) + b"".join(pack("2i", *link) for link in links)


def _grid(tiles: int, cells: int) -> bytes:
    """`cells` is a multiple of `tiles`, so that exactly one areal lies over each cell."""
    along = [cell * tiles // cells for cell in range(cells)]
    numbers = (2 * (x // 2 * (tiles // 2) + y // 2) + (x & y & 1) for x in along for y in along)
    return pack("2I", cells, cells) + b"".join(pack("2H", 1, number) for number in numbers)


def entry(
    terrain: Terrain,
    height: Callable[[float, float], float],
    is_lake: Callable[[float, float], bool],
) -> nres.Entry:
    tiles = terrain.areal_tiles
    size = terrain.side / tiles
    outlines = [
        [(x + dx, y + dy) for dx, dy in shape]
        for x in range(0, tiles, 2)
        for y in range(0, tiles, 2)
        for shape in (_L_OUTLINE, _TILE_OUTLINE)
    ]
    edges = [list(zip(outline, outline[1:] + outline[:1])) for outline in outlines]
    owner = {edge: (areal, i) for areal, own in enumerate(edges) for i, edge in enumerate(own)}
    records = []
    for outline, own in zip(outlines, edges):
        anchor_x, anchor_y = ((value + 0.5) * size for value in outline[0])
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in own) / 2 * size**2
        points = [(x * size, y * size, height(x * size, y * size)) for x, y in outline]
        links = [owner.get((end, start), (-1, -1)) for start, end in own]
        lake = is_lake(anchor_x, anchor_y)
        records.append(record((anchor_x, anchor_y, 0), area, lake, points, links))
    data = b"".join(records) + _grid(tiles, terrain.areal_grid)
    return nres.Entry(12, "ArealMap", data, len(records))
