"""The LZSS packer of RsLi."""

from __future__ import annotations

from collections.abc import Iterable

from .matches import SHORTEST, WINDOW, Copy, Token, tokens

LONGEST = 18


def encode(items: Iterable[Token]) -> bytes:
    out = bytearray()
    position = WINDOW - LONGEST
    control = 0
    for number, item in enumerate(items):
        if number % 8 == 0:
            control = len(out)
            out.append(0)
        if isinstance(item, Copy):
            source = (position - item.distance) % WINDOW
            out += bytes([source & 0xFF, (source >> 8) << 4 | item.length - SHORTEST])
            position += item.length
        else:
            out[control] |= 1 << number % 8
            out.append(item)
            position += 1
    return bytes(out)


def compress(data: bytes) -> bytes:
    return encode(tokens(data, LONGEST))
