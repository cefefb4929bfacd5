"""Explosions and the per-node damage table."""

from __future__ import annotations

from collections.abc import Sequence

from .binary import pack, reference, table

_SLOTS = 12


def write(effects: Sequence[str], radius: float) -> bytes:
    """Area damage about the struck face's normal."""
    slots = b"".join(reference("effects.rlb", name) for name in effects)
    return pack("i4fi", 3, 50, radius, 1, 1, 7) + slots.ljust(64 * _SLOTS, b"\0")


def write_damage_table(node_count: int, archive: str = "", explosion: str = "") -> bytes:
    return table([pack("I2f", 0, 100, 1) + reference(archive, explosion)] * node_count)
