"""Controllers, as far as their hooks and actions. The other fields are zero."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .binary import floats, label, pack, reference, table

HOOKS = 21
ON_LOAD, ON_CRITICAL_DAMAGE = 0, 6
CREATE_ON_NODE, CREATE_ON_POINTS, START, SWITCH_ON = 3, 4, 10, 18
USUAL_LAYOUT, LONG_LAYOUT = (36, 172), (48, 176)  # bytes per channel and per component


class Action(NamedTuple):
    code: int
    arguments: tuple[int, int, int, int, int]
    effect: str = ""


@dataclass(frozen=True)
class Controller:
    hooks: Mapping[int, Sequence[Action]] = field(default_factory=dict)
    states: int = 0
    state_items: int = 0
    channels: int = 0
    components: Sequence[tuple[int, str]] = ()  # count of trailing words, name
    layout: tuple[int, int] = USUAL_LAYOUT


def _action(action: Action, junk: bytes) -> bytes:
    archive = "effects.rlb" if action.effect else ""
    return pack("12xI5i", action.code, *action.arguments) + reference(archive, action.effect, junk)


def write(controller: Controller, junk: bytes = b"") -> bytes:
    c = controller
    channel_size, component_size = c.layout
    lists = {hook: number for number, hook in enumerate(c.hooks)}
    parts = [
        pack("5I", c.states, c.state_items, c.channels, len(c.components), len(lists)),
        (bytes(24) + floats((4, 12, 2), (1, 1, 2))).ljust(108, b"\0"),  # the two speed limits
        bytes(c.states * (156 + 16 * c.state_items) + 4 * c.states**2),
        bytes(c.channels * channel_size),
    ]
    for words, name in c.components:
        parts += [bytes(component_size), table([bytes(4)] * words), label(name)]
    parts += [pack("i", lists.get(hook, -1)) for hook in range(HOOKS)]
    parts += [table(_action(action, junk) for action in actions) for actions in c.hooks.values()]
    return b"".join(parts)
