"""A Microsoft ADPCM encoder."""

from __future__ import annotations

from collections.abc import Sequence

from .binary import pack

PAIRS = ((256, 0), (512, -256), (0, 0), (192, 64), (240, 0), (460, -208), (392, -232))
_ADAPTATION = (230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230)


def frames_per_block(block_size: int, channels: int) -> int:
    return (block_size // channels - 7) * 2 + 2


def _channel(samples: Sequence[int], pair: int, step: int) -> tuple[list[int], list[int]]:
    c1, c2 = PAIRS[pair]
    codes, heard = [], list(samples[:2])
    for sample in samples[2:]:
        guess = (heard[-1] * c1 + heard[-2] * c2) // 256
        code = max(-8, min(7, round((sample - guess) / step)))
        heard.append(max(-32768, min(32767, guess + code * step)))
        codes.append(code & 15)
        step = max(16, step * _ADAPTATION[code & 15] // 256)
    return codes, heard


def block(channels: Sequence[Sequence[int]], pair: int, step: int) -> tuple[bytes, list[int]]:
    """One block, and the interleaved samples it decodes to. Needs an even number of frames."""
    count = len(channels)
    codes, heard = zip(*(_channel(samples, pair, step) for samples in channels))
    header = bytes([pair] * count) + pack("h", step) * count
    header += b"".join(pack("h", samples[i]) for i in (1, 0) for samples in channels)
    nibbles = [code for frame in zip(*codes) for code in frame]
    body = bytes(high << 4 | low for high, low in zip(nibbles[::2], nibbles[1::2]))
    return header + body, [sample for frame in zip(*heard) for sample in frame]
