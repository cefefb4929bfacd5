"""The streams of a model."""

from __future__ import annotations

from collections.abc import Sequence

from . import nres
from .adjacency import neighbours
from .binary import NONE16, fixed, floats, label, pack
from .geometry import Box, Vec2, Vec3, Z, face_normal, quantised, sub
from .model import LIGHTMAPPED_BATCH, PORTAL_BATCH, Batch, Key, Model


def normal_record(normal: Vec3) -> bytes:
    return pack("3bx", *quantised(normal, 127))


def uv_record(uv: Vec2) -> bytes:
    return pack("2H", round(uv[0] * 1024), round(uv[1] * 1024))


def key_record(key: Key) -> bytes:
    return pack("4f4h", *key.translation, key.frame, *key.rotation)


def node_record(flags: int, parent: int, cell: int, last_key: int, slots: dict[int, int]) -> bytes:
    return pack("19H", flags, parent, cell, last_key, *(slots.get(i, NONE16) for i in range(15)))


def batch_record(batch: Batch, material: int, lightmap: int, first_index: int, base: int) -> bytes:
    flags = batch.flags | (LIGHTMAPPED_BATCH if batch.lightmap else 0)
    room = 0 if flags & PORTAL_BATCH else NONE16
    indices, vertices = 3 * len(batch.triangles), len(batch.vertices)
    return pack("I2B2HIHI", flags, material, lightmap, room, indices, first_index, vertices, base)


def frame_cells(keys: Sequence[Key], first_key: int, frame_count: int) -> list[int]:
    return [first_key + sum(key.frame <= n for key in keys) - 1 for n in range(frame_count)]


def _nodes_and_cells(model: Model) -> tuple[list[bytes], list[bytes]]:
    nodes: list[bytes] = []
    cells: list[int] = []
    key_count = slot_count = 0
    for node in model.nodes:
        first_cell = len(cells) if len(node.keys) > 1 else NONE16
        if len(node.keys) > 1:
            cells += frame_cells(node.keys, key_count, model.frame_count)
        slots = {
            5 * state + view: slot_count + i for i, (state, view) in enumerate(sorted(node.slots))
        }
        key_count += len(node.keys)
        slot_count += len(slots)
        parent = NONE16 if node.parent is None else node.parent
        nodes.append(node_record(node.flags, parent, first_cell, key_count - 1, slots))
    return nodes, [pack("H", cell) for cell in cells]


def _slots(model: Model) -> list[bytes]:
    records = []
    first_triangle = first_batch = 0
    for batches in (node.slots[cell] for node in model.nodes for cell in sorted(node.slots)):
        triangles = sum(len(batch.triangles) for batch in batches)
        box = Box.around(vertex.position for batch in batches for vertex in batch.vertices)
        x, y, z = sub(box.high, box.low)
        ranges = pack("4H", first_triangle, triangles, first_batch, len(batches))
        measures = (2 * (x * y + y * z + z * x), x * y * z)
        records.append(ranges + floats(*box, box.sphere(), measures) + bytes(12))
        first_triangle += triangles
        first_batch += len(batches)
    return records


def _batches_and_triangles(model: Model) -> tuple[list[bytes], list[bytes]]:
    batches: list[bytes] = []
    triangles: list[bytes] = []
    base = 0
    for batch in model.batches:
        material = model.materials.index(batch.material)
        lightmap = model.lightmaps.index(batch.lightmap) if batch.lightmap else 0xFF
        batches.append(batch_record(batch, material, lightmap, 3 * len(triangles), base))
        base += len(batch.vertices)
        links = neighbours(batch.triangles, len(triangles))
        for corners, (across, codes) in zip(batch.triangles, links):
            normal = face_normal(*(batch.vertices[i].position for i in corners))
            triangles.append(pack("4H3hH", 0, *across, *quantised(normal, 32767), codes))
    return batches, triangles


def _bounds_header(box: Box) -> bytes:
    x, y, _, radius = box.sphere()
    cylinder = (x, y, box.low[2], x, y, box.high[2], radius)
    return floats(*box.corners(), box.sphere(), cylinder)


def streams(model: Model, name: str, bounds: Box, junk: bytes = b"") -> list[nres.Entry]:
    """The entries of the nested archive, all called `name`. `bounds` holds the posed model."""

    def stream(kind: int, records: Sequence[bytes], attr3: int, attr2: int = 0) -> nres.Entry:
        return nres.Entry(kind, name, b"".join(records), len(records), attr2, attr3)

    vertices = [vertex for batch in model.batches for vertex in batch.vertices]
    indices = [i for batch in model.batches for corners in batch.triangles for i in corners]
    nodes, cells = _nodes_and_cells(model)
    batches, triangles = _batches_and_triangles(model)
    slots = _slots(model)
    node_size = 24 if model.short_nodes else 38
    points = [floats(position) + pack("2I", 0, node) for position, node in model.walk_points]
    links = [pack("2I32x", i, i + 1) for i in range(len(points) - 1)]
    entries = [
        stream(1, [record[:node_size] for record in nodes], node_size),
        nres.Entry(2, name, _bounds_header(bounds) + b"".join(slots), len(slots), 0, 68),
        stream(3, [pack("3f", *v.position) for v in vertices], 12),
        stream(4, [normal_record(v.normal) for v in vertices], 4),
        stream(5, [uv_record(v.uv) for v in vertices], 4),
        stream(15, [bytes(8)] * len(vertices), 8),
        stream(13, batches, 20),
        stream(6, [pack("H", index) for index in indices], 2),
        stream(7, triangles, 16),
        stream(8, [key_record(key) for node in model.nodes for key in node.keys], 4),
        stream(19, cells, 2, model.frame_count),
        stream(9, [fixed(node.name, 32, junk) for node in model.nodes], 32),
        stream(10, [label(node.label) for node in model.nodes], 0),
        nres.Entry(17, name, b"".join(points + links), len(points), len(links), 20),
    ]
    if model.lightmaps:
        entries.insert(5, stream(18, [uv_record(v.lightmap_uv) for v in vertices], 4))
        entries.append(stream(20, [pack("i", 0) + floats(bounds.high, Z, (1, 1, 1, 1, 1))], 48))
    return entries
