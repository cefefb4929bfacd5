"""The LZHUF packer of RsLi."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from .matches import Copy, Token, tokens

LONGEST = 60
SYMBOLS = 314
ROOT = 626
COPY_BIAS = 253
_REBUILD_WEIGHT = 32768

# The prefix for each value of the distance's upper six bits.
PREFIXES = [
    format(value, f"0{length}b")
    for length, first, last in (
        (3, 0, 0),
        (4, 2, 4),
        (5, 10, 17),
        (6, 36, 47),
        (7, 96, 119),
        (8, 240, 255),
    )
    for value in range(first, last + 1)
]


class Tree:
    """The adaptive code. A place holds ~symbol, or the first of a branch's two places."""

    def __init__(self) -> None:
        self._grow([~symbol for symbol in range(SYMBOLS)], [1] * SYMBOLS)

    def code(self, symbol: int) -> str:
        bits = ""
        place = self._holder[~symbol]
        while place != ROOT:
            bits = "01"[place & 1] + bits
            place = self._holder[place & ~1]
        return bits

    def count(self, symbol: int) -> None:
        if self._weight[ROOT] == _REBUILD_WEIGHT:
            leaves = [place for place, held in enumerate(self.content) if held < 0]
            self._grow(
                [self.content[place] for place in leaves],
                [(self._weight[place] + 1) // 2 for place in leaves],
            )
        content, weight = self.content, self._weight
        place = self._holder[~symbol]
        while place != ROOT:
            last = bisect_left(weight, weight[place] + 1, place) - 1
            content[place], content[last] = content[last], content[place]
            self._holder[content[place]], self._holder[content[last]] = place, last
            weight[last] += 1
            place = self._holder[last & ~1]
        weight[ROOT] += 1

    def _grow(self, content: list[int], weight: list[int]) -> None:
        for first in range(0, ROOT, 2):
            total = weight[first] + weight[first + 1]
            place = bisect_right(weight, total)
            content.insert(place, first)
            weight.insert(place, total)
        self.content, self._weight = content, weight
        self._holder = {held: place for place, held in enumerate(content)}


def encode(items: Iterable[Token]) -> bytes:
    tree = Tree()
    parts = []
    for item in items:
        symbol = item.length + COPY_BIAS if isinstance(item, Copy) else item
        parts.append(tree.code(symbol))
        tree.count(symbol)
        if isinstance(item, Copy):
            high, low = divmod(item.distance - 1, 64)
            parts.append(PREFIXES[high] + format(low, "06b"))
    bits = "".join(parts)
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


def compress(data: bytes) -> bytes:
    return encode(tokens(data, LONGEST))
