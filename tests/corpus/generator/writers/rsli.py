"""RsLi archives."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from . import lzhuf, lzss
from .binary import fixed, pack

HEADER_SIZE = 32
ENTRY_SIZE = 32
_ENCIPHERED = 0x020


class Method(IntEnum):
    STORED = 0x000
    CIPHER = 0x020
    LZSS = 0x040
    CIPHER_LZSS = 0x060
    LZHUF = 0x080
    CIPHER_LZHUF = 0x0A0
    DEFLATE = 0x100


@dataclass(frozen=True)
class Entry:
    name: str
    method: Method
    data: bytes


@dataclass(frozen=True)
class Archive:
    entries: Sequence[Entry]
    key: int
    marked: bool = True  # without the 0xABBA mark the stored search table is left zero
    overshoot: bool = False  # the last entry claims one byte more than the file has


def cipher(data: bytes, key: int) -> bytes:
    a, b = key & 0xFF, key >> 8 & 0xFF
    out = bytearray()
    for byte in data:
        a = (2 * a & 0xFF) ^ b
        b = b >> 1 ^ a
        out.append(byte ^ a)
    return bytes(out)


def deflate(data: bytes) -> bytes:
    packer = zlib.compressobj(9, zlib.DEFLATED, -15)
    return packer.compress(data) + packer.flush()


def _packed(entry: Entry, order: int) -> bytes:
    packers = {0x040: lzss.compress, 0x080: lzhuf.compress, 0x100: deflate}
    method = entry.method & ~_ENCIPHERED
    data = packers[method](entry.data) if method else entry.data
    return cipher(data, order) if entry.method & _ENCIPHERED else data


def write(archive: Archive) -> bytes:
    entries, count = archive.entries, len(archive.entries)
    order = sorted(range(count), key=lambda i: entries[i].name)
    payloads = [_packed(entry, cell) for entry, cell in zip(entries, order)]
    offset = HEADER_SIZE + ENTRY_SIZE * count
    rows = b""
    for number, (entry, payload) in enumerate(zip(entries, payloads)):
        claimed = len(payload) + (archive.overshoot and number == count - 1)
        cell = order[number] if archive.marked else 0
        rows += fixed(entry.name, 12)
        rows += pack("4xHh3I", entry.method, cell, len(entry.data), offset, claimed)
        offset += len(payload)
    mark = 0xABBA if archive.marked else 0
    total = sum(len(entry.data) for entry in entries)
    header = b"NL\0\1" + pack("2h6xH2I8x", count, count, mark, total, archive.key)
    return header + cipher(rows, archive.key) + b"".join(payloads)
