"""data.tma in the retail table versions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .binary import counted, floats, pack, table
from .geometry import ORIGIN, Vec2, Vec3

BUILDING, UNIT, PLANT, ROCK = range(4)
WILDLIFE, PLAYER, COMPUTER, NEUTRAL = range(4)
TOP_BIT = 0x80000000


class Region(NamedTuple):
    id: int
    points: Sequence[Vec3]


class Deposit(NamedTuple):
    position: Vec3
    discovered: bool
    amount: float


class Property(NamedTuple):
    name: str
    is_integer: bool
    words: bytes  # value, minimum and maximum; raw, because some are not valid numbers


@dataclass(frozen=True)
class Clan:
    name: str
    type: int
    base: Vec2
    relations: Sequence[tuple[str, int]]
    minds: int = 5
    script: str = ""
    research: str = ""
    zones: Sequence[tuple[Vec3, float, float]] = ()


@dataclass(frozen=True)
class Placed:
    kind: int
    resource: str
    id: int
    position: Vec3
    rotation: Vec3 = ORIGIN
    scale: float = 1
    owner: int = -1
    name: str = ""
    keep_height: bool = False
    properties: Sequence[Property] = ()


@dataclass(frozen=True)
class Mission:
    map_stem: str
    clans: Sequence[Clan]
    objects: Sequence[Placed]
    regions: Sequence[Region] = ()
    deposits: Sequence[Deposit] = ()
    description: bytes = b""


def _clan(clan: Clan) -> bytes:
    return (
        counted(clan.name)
        + pack("i2fI", -1, *clan.base, clan.type)
        + counted(clan.script)
        + table(pack("I5f", 1, *centre, inner, outer) for centre, inner, outer in clan.zones)
        + counted(clan.research)
        + pack("I", clan.minds)
        + table(counted(name) + pack("I", value) for name, value in clan.relations)
    )


def _object(placed: Placed) -> bytes:
    return (
        pack("2I", placed.kind, 0x80000002)
        + counted(placed.resource)
        + pack("iI", placed.owner, placed.id)
        + floats(placed.position, placed.rotation, [placed.scale] * 3)
        + counted(placed.name)
        + pack("I2iI", placed.keep_height, -1, -1, 1)
        + table(pack("I", p.is_integer) + p.words + counted(p.name) for p in placed.properties)
    )


def _deposit(deposit: Deposit) -> bytes:
    return pack("3f2If4x", *deposit.position, deposit.discovered, 0x10001000, deposit.amount)


def write(mission: Mission) -> bytes:
    regions = (pack("i", r.id) + table(floats(p) for p in r.points) for r in mission.regions)
    return b"".join(
        [
            pack("I", 1),
            table(regions),
            pack("I", 6),
            table(map(_clan, mission.clans)),
            pack("I", 10),
            table(map(_object, mission.objects)),
            counted(mission.map_stem),
            pack("I", 0),
            counted(mission.description),
            pack("I", 1),
            table(map(_deposit, mission.deposits)),
        ]
    )
