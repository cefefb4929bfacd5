"""The coefficient t of an effect that runs on the clock."""

from __future__ import annotations

from writers import fxid

CLOCK_MODES = (1, 2, 3)


def coefficient(effect: fxid.Effect, seconds: float) -> float:
    u = seconds / effect.duration if effect.duration else 1
    t = {1: u, 2: u % 1, 3: 1 - u}[effect.mode]
    if effect.flags & fxid.TIMES_U:
        t *= u
    if effect.flags & fxid.FOLD:
        t = 1 - abs(2 * t - 1)
    return 0 if effect.flags & fxid.ZERO_WHILE_CLEAR else min(1, max(0, t))


def progress(command: fxid.Command, t: float) -> float | None:
    """None outside the command's window."""
    if command.window is None:
        return None
    low, high = command.window
    if not low <= t <= high:
        return None
    return (t - low) / (high - low) if high > low else 1
