"""Node matrices at a frame."""

from __future__ import annotations

import math
from collections.abc import Sequence

from writers.geometry import IDENTITY, ORIGIN, Affine, Box, Rows, lerp
from writers.model import Key, Model

from .mistakes import Mistake


def _unit_quaternion(key: Key, mistake: Mistake) -> list[float]:
    w, x, y, z = key.rotation
    if mistake is Mistake.QUATERNION_W_LAST:
        x, y, z, w = key.rotation
    if mistake is Mistake.NO_CONJUGATE:
        w = -w
    length = math.hypot(w, x, y, z)
    return [value / length for value in (w, x, y, z)] if length >= 32767 / 2 else [1, 0, 0, 0]


def _slerp(a: Sequence[float], b: Sequence[float], share: float) -> list[float]:
    cosine = sum(p * q for p, q in zip(a, b))
    from_a, from_b = 1 - share, share
    if abs(cosine) < 1 - 1e-5:
        angle = math.acos(abs(cosine))
        from_a, from_b = (math.sin(part * angle) / math.sin(angle) for part in (from_a, from_b))
    return [p * from_a + q * math.copysign(from_b, cosine) for p, q in zip(a, b)]


def _rotation(stored: Sequence[float]) -> Rows:
    w, x, y, z = stored
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def local_pose(keys: Sequence[Key], frame: float, mistake: Mistake = Mistake.NONE) -> Affine:
    if frame >= keys[-1].frame or (mistake is Mistake.REST_IS_LAST_KEY and frame == 0):
        return Affine(_rotation(_unit_quaternion(keys[-1], mistake)), keys[-1].translation)
    a, b = next((a, b) for a, b in zip(keys, keys[1:]) if frame < b.frame)
    share = 0 if mistake is Mistake.KEYS_NOT_BLENDED else (frame - a.frame) / (b.frame - a.frame)
    blended = _slerp(_unit_quaternion(a, mistake), _unit_quaternion(b, mistake), share)
    return Affine(_rotation(blended), lerp(a.translation, b.translation, share))


def _root_pose(stored: Affine, mounted: bool, mistake: Mistake) -> Affine:
    if mounted:
        return stored if mistake is Mistake.PART_ROOT_POSE_KEPT else IDENTITY
    if mistake is Mistake.ROOT_ROTATION_DROPPED:
        return IDENTITY
    return stored if mistake is Mistake.ROOT_TRANSLATION_KEPT else Affine(stored.rows, ORIGIN)


def node_matrices(
    model: Model,
    frame: float = 0,
    base: Affine = IDENTITY,
    mounted: bool = False,
    mistake: Mistake = Mistake.NONE,
) -> list[Affine]:
    """`base` is the object's world matrix or, for a mounted part, that of its socket."""
    if model.short_nodes:
        return [base] * len(model.nodes)
    matrices: list[Affine] = []
    for node in model.nodes:
        pose = local_pose(node.keys, frame, mistake)
        if node.parent is None:
            matrices.append(base @ _root_pose(pose, mounted, mistake))
        elif mistake is Mistake.PARENT_IGNORED:
            matrices.append(base @ pose)
        elif mistake is Mistake.PARENT_APPLIED_FIRST:
            matrices.append(pose @ matrices[node.parent])
        else:
            matrices.append(matrices[node.parent] @ pose)
    return matrices


def header_bounds(model: Model) -> Box:
    """Holds full detail at rest, both with the root's translation (as in retail) and without."""
    return Box.around(
        matrix.point(vertex.position)
        for reading in (Mistake.NONE, Mistake.ROOT_TRANSLATION_KEPT)
        for node, matrix in zip(model.nodes, node_matrices(model, mistake=reading))
        for batch in node.slots.get((0, 0), ())
        for vertex in batch.vertices
    )
