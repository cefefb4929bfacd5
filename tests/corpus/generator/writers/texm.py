"""Textures, outside palettes and fonts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .binary import pack, table

Rgba = tuple[int, int, int, int]

OWN_PALETTE = 0
OUTSIDE_PALETTE = 2


class Cell(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Texture:
    """`blocks` is a grid of colours, top row first, stretched over every level."""

    name: str
    format: int
    width: int
    height: int
    blocks: Sequence[Sequence[Rgba]]
    levels: int = 1
    cells: Sequence[Cell] = ()
    flags: int = 0
    average: int = 0

    def colour_at(self, x: int, y: int) -> Rgba:
        row = self.blocks[y * len(self.blocks) // self.height]
        return row[x * len(row) // self.width]

    def palette(self) -> list[Rgba]:
        return sorted({colour for row in self.blocks for colour in row})


def pixel(pixel_format: int, colour: Rgba) -> bytes:
    r, g, b, a = colour
    if pixel_format == 8888:
        return bytes([b, g, r, a])
    if pixel_format == 888:
        return bytes([b, g, r, 0])
    if pixel_format == 565:
        return pack("H", (r >> 3) << 11 | (g >> 2) << 5 | b >> 3)
    if pixel_format == 556:
        return pack("H", (r >> 3) << 11 | (g >> 3) << 6 | b >> 2)
    if pixel_format == 4444:
        return pack("H", (a >> 4) << 12 | (r >> 4) << 8 | (g >> 4) << 4 | b >> 4)
    if pixel_format == 88:
        return bytes([r, a])
    raise ValueError(f"format {pixel_format} does not store colours")


def _palette_bytes(texture: Texture) -> bytes:
    return b"".join(pixel(888, colour) for colour in texture.palette()).ljust(1024, b"\0")


def _level(stored: list[list[bytes]], width: int, height: int) -> bytes:
    rows = [b"".join([row[x * len(row) // width] for x in range(width)]) for row in stored]
    return b"".join([rows[y * len(rows) // height] for y in range(height)])


def write(texture: Texture) -> bytes:
    t = texture
    indexed = t.format in (OWN_PALETTE, OUTSIDE_PALETTE)
    codes = {c: bytes([i]) if indexed else pixel(t.format, c) for i, c in enumerate(t.palette())}
    stored = [[codes[colour] for colour in row] for row in t.blocks]
    unknown = 32 if t.levels > 1 else 0
    parts = [
        b"Texm",
        pack("7I", t.width, t.height, t.levels, unknown, t.flags, t.average, t.format),
    ]
    if t.format == OWN_PALETTE:
        parts.append(_palette_bytes(t))
    parts += [_level(stored, max(1, t.width >> i), max(1, t.height >> i)) for i in range(t.levels)]
    if t.cells:
        parts += [b"Page", table(pack("4h", c.x, c.width, c.y, c.height) for c in t.cells)]
    return b"".join(parts)


def write_palette(texture: Texture) -> bytes:
    """The .PAL that goes with a format 2 texture. Every mix gives the first of its two indices."""
    return _palette_bytes(texture) + b"Ipol" + b"".join(bytes([i]) * 256 for i in range(256))


def write_font(atlas: Texture) -> bytes:
    """The reference does not describe metrics or glyph records, so they are zero."""
    return b"Tfnt" + bytes(16 + 256 * 16) + write(atlas)
