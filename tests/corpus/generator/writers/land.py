"""Land.msh."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from . import nres
from .adjacency import neighbours
from .binary import NONE16, floats, pack
from .geometry import Box, Vec3, face_normal, quantised

NO_OVERLAY = 0xFF
GROUND = 0x00100600
BED = GROUND | 0x2000
LIQUID_BIT = 0x20000
LIQUID = GROUND | LIQUID_BIT | 0x8
_HAS_OVERLAY = 0x4


class Paint(NamedTuple):
    base: int
    overlay: int = NO_OVERLAY
    flags: int = GROUND


class Corner(NamedTuple):
    position: Vec3
    normal: Vec3
    uv: tuple[int, int]  # as stored
    detail_uv: tuple[int, int]
    weight: float
    paint: Paint  # keeps the two sides of a material border from sharing a vertex


class Face(NamedTuple):
    corners: tuple[Corner, Corner, Corner]
    paint: Paint

    @property
    def positions(self) -> list[Vec3]:
        return [corner.position for corner in self.corners]

    @property
    def is_liquid(self) -> bool:
        return bool(self.paint.flags & LIQUID_BIT)


@dataclass(frozen=True)
class Terrain:
    side: float
    squares: int  # along each side
    fine: Sequence[Sequence[Face]]  # per square, X-major
    coarse: Sequence[Sequence[Face]]
    rows: Sequence[tuple[str, str]]  # the material in Land1.wea and the one in Land2.wea
    areal_tiles: int  # along each side; see areals.py
    areal_grid: int = 128


def face_record(face: Face, vertices: Sequence[int], across: Sequence[int], codes: int) -> bytes:
    base, overlay, flags = face.paint
    flags |= _HAS_OVERLAY if overlay != NO_OVERLAY else 0
    normal = quantised(face_normal(*face.positions), 32767)
    return pack("I2B7H3hH", flags, base, overlay, NONE16, *vertices, *across, *normal, codes)


def draw_list(faces: Sequence[Face], first: int) -> list[bytes]:
    records = []
    run = None
    for pair, number in sorted((face.paint[:2], first + i) for i, face in enumerate(faces)):
        records.append(pack("HBx", number, 0x48 if pair == run else 0x58))
        run = pair
    return records


def _face_records(terrain: Terrain, numbers: dict[Corner, int]) -> list[bytes]:
    records: list[bytes] = []
    for level in (terrain.fine, terrain.coarse):
        faces = [face for square in level for face in square]
        outlines = [[(p, face.is_liquid) for p in face.positions] for face in faces]
        for face, links in zip(faces, neighbours(outlines, len(records))):
            records.append(face_record(face, [numbers[c] for c in face.corners], *links))
    return records


def streams(terrain: Terrain) -> list[nres.Entry]:
    def stream(
        kind: int, records: Sequence[bytes], attr2: int = 0, head: bytes = b""
    ) -> nres.Entry:
        data = head + b"".join(records)
        return nres.Entry(kind, "Land", data, len(records), attr2, len(records[0]))

    corners = list(dict.fromkeys(c for square in terrain.fine for f in square for c in f.corners))
    boxes = [Box.around(p for face in square for p in face.positions) for square in terrain.fine]
    count = len(boxes)
    squares = [pack("19H", 0, NONE16, 0, 0, i, count + i, *[NONE16] * 13) for i in range(count)]
    slots: list[bytes] = []
    draws: list[bytes] = []
    for faces, box in zip([*terrain.fine, *terrain.coarse], boxes * 2):
        slots.append(pack("2H4x", len(draws), len(faces)) + floats(*box, box.sphere()) + bytes(20))
        draws += draw_list(faces, len(draws))
    whole = Box.around(point for box in boxes for point in box)
    return [
        stream(1, squares, attr2=terrain.squares),
        stream(2, slots, head=floats(*whole.corners()) + bytes(44)),
        stream(3, [pack("3f", *c.position) for c in corners]),
        stream(4, [pack("3bx", *quantised(c.normal, 127)) for c in corners]),
        stream(5, [pack("2H", *c.uv) for c in corners]),
        stream(18, [pack("2H", *c.detail_uv) for c in corners]),
        stream(14, [pack("f", c.weight) for c in corners]),
        stream(11, draws),
        stream(21, _face_records(terrain, {corner: i for i, corner in enumerate(corners)})),
    ]
