"""The colours that a texture decodes to."""

from __future__ import annotations

import math

from writers.geometry import Vec2
from writers.texm import OWN_PALETTE, Cell, Rgba, Texture

from .mistakes import Mistake

# Bits kept of red, green, blue and alpha. The other formats keep 8, 8, 8 and none.
_BITS = {
    8888: (8, 8, 8, 8),
    88: (8, 8, 8, 8),
    4444: (4, 4, 4, 4),
    565: (5, 6, 5, 0),
    556: (5, 5, 6, 0),
}


def _kept(value: int, bits: int) -> int:
    if bits == 0:
        return 255
    top = value >> (8 - bits) << (8 - bits)
    return top | top >> bits


def decoded(pixel_format: int, colour: Rgba) -> Rgba:
    r, g, b, a = map(_kept, colour, _BITS.get(pixel_format, (8, 8, 8, 0)))
    return (r, r, r, a) if pixel_format == 88 else (r, g, b, a)


def level_zero(texture: Texture) -> bytes:
    """As R, G, B, A bytes, top row first."""
    places = ((x, y) for y in range(texture.height) for x in range(texture.width))
    return b"".join(bytes(decoded(texture.format, texture.colour_at(*p))) for p in places)


def into_cell(texture: Texture, cell: int, uv: Vec2, mistake: Mistake = Mistake.NONE) -> Vec2:
    if cell < 0 or mistake is Mistake.CELL_IGNORED:
        return uv
    c = texture.cells[cell]
    if mistake is Mistake.CELL_AS_X_Y_W_H:
        c = Cell(c.x, c.width, c.y, c.height)
    return ((c.x + uv[0] * c.width) / texture.width, (c.y + uv[1] * c.height) / texture.height)


def sample(texture: Texture, uv: Vec2, nudge: tuple[int, int], mistake: Mistake) -> Rgba:
    """The nearest texel, or the one `nudge` texels away from it."""
    v = 1 - uv[1] if mistake is Mistake.V_FLIPPED else uv[1]
    x = (math.floor(uv[0] * texture.width) + nudge[0]) % texture.width
    y = (math.floor(v * texture.height) + nudge[1]) % texture.height
    r, g, b, a = decoded(texture.format, texture.colour_at(x, y))
    full_chain = max(texture.width, texture.height).bit_length()
    if mistake is Mistake.SHORT_MIP_CHAIN_BLACK and 1 < texture.levels < full_chain:
        return (0, 0, 0, 255)
    if mistake is Mistake.RED_FIRST:
        return (b, g, r, a)
    if mistake is Mistake.ALPHA_FIRST and texture.format in (8888, 4444):
        return (g, r, a, b)
    if mistake is Mistake.PADDING_AS_ALPHA and texture.format in (888, OWN_PALETTE):
        return (r, g, b, 0)
    return (r, g, b, a)
