"""NRes archives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .binary import CODE_PAGE, fixed, pack

HEADER_SIZE = 16
ENTRY_SIZE = 64


@dataclass(frozen=True)
class Entry:
    type: str | int
    name: str
    data: bytes
    attr1: int = 0
    attr2: int = 0
    attr3: int = 0


def _aligned(data: bytes) -> bytes:
    return data + bytes(-len(data) % 8)


def write(entries: Sequence[Entry], gap: bytes = b"", junk: bytes = b"") -> bytes:
    """Canonical, unless a `gap` precedes the payloads or `junk` follows the names."""
    order = sorted(range(len(entries)), key=lambda i: entries[i].name.encode(CODE_PAGE).lower())
    payloads = [_aligned(gap)]
    directory = []
    offset = HEADER_SIZE + len(payloads[0])
    for entry, cell in zip(entries, order):
        directory.append(
            (fixed(entry.type, 4) if isinstance(entry.type, str) else pack("I", entry.type))
            + pack("4I", entry.attr1, entry.attr2, len(entry.data), entry.attr3)
            + fixed(entry.name, 36, junk)
            + pack("2I", offset, cell)
        )
        payloads.append(_aligned(entry.data))
        offset += len(payloads[-1])
    header = b"NRes" + pack("IiI", 0x100, len(entries), offset + ENTRY_SIZE * len(entries))
    return b"".join([header, *payloads, *directory])
