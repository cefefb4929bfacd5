"""RIFF/WAVE sounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from . import adpcm
from .binary import pack

RATE = 22050
BLOCK_SIZE = 512


@dataclass(frozen=True)
class Wave:
    name: str
    channels: Sequence[Sequence[int]]  # signed 16-bit samples
    bits: int  # 8 or 16 for PCM, 4 for ADPCM

    @cached_property
    def encoded(self) -> tuple[bytes, list[int]]:
        """The data chunk, and the interleaved signed 16-bit samples it decodes to."""
        samples = [sample for frame in zip(*self.channels) for sample in frame]
        if self.bits == 16:
            return pack(f"{len(samples)}h", *samples), samples
        if self.bits == 8:
            return bytes((s >> 8) + 128 for s in samples), [s >> 8 << 8 for s in samples]
        frames = adpcm.frames_per_block(BLOCK_SIZE, len(self.channels))
        blocks = [
            adpcm.block([c[at : at + frames] for c in self.channels], i % len(adpcm.PAIRS), 256)
            for i, at in enumerate(range(0, len(self.channels[0]), frames))
        ]
        return b"".join(data for data, _ in blocks), [s for _, heard in blocks for s in heard]


def _chunk(tag: bytes, data: bytes) -> bytes:
    return tag + pack("I", len(data)) + data + bytes(len(data) % 2)


def write(wave: Wave, repeats: int = 1) -> bytes:
    """An ADPCM sound can be repeated only if it fills whole blocks."""
    count = len(wave.channels)
    if wave.bits == 4:
        frames = adpcm.frames_per_block(BLOCK_SIZE, count)
        fields = (2, count, RATE, RATE * BLOCK_SIZE // frames, BLOCK_SIZE, 4, 32, frames, 7)
        pairs = b"".join(pack("2h", *pair) for pair in adpcm.PAIRS)
        head = _chunk(b"fmt ", pack("2H2I5H", *fields) + pairs)
        head += _chunk(b"fact", pack("I", len(wave.channels[0]) * repeats))
    else:
        frame = count * wave.bits // 8
        head = _chunk(b"fmt ", pack("2H2I2H", 1, count, RATE, RATE * frame, frame, wave.bits))
    odd_chunk = _chunk(b"JUNK", b"odd")
    return _chunk(b"RIFF", b"WAVE" + head + odd_chunk + _chunk(b"data", wave.encoded[0] * repeats))
