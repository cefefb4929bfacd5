"""Vectors and affine maps. Right-handed, Z up, column vectors."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
Rows = tuple[Vec3, Vec3, Vec3]

ORIGIN: Vec3 = (0, 0, 0)
X: Vec3 = (1, 0, 0)
Y: Vec3 = (0, 1, 0)
Z: Vec3 = (0, 0, 1)


def add(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def sub(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def scaled(a: Vec3, factor: float) -> Vec3:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec3, b: Vec3) -> Vec3:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(a: Vec3) -> Vec3:
    return scaled(a, 1 / math.sqrt(dot(a, a)))


def lerp(a: Vec3, b: Vec3, share: float) -> Vec3:
    return add(a, scaled(sub(b, a), share))


def face_normal(a: Vec3, b: Vec3, c: Vec3) -> Vec3:
    return unit(cross(sub(b, a), sub(c, a)))


def quantised(a: Vec3, scale: int) -> tuple[int, int, int]:
    return (round(a[0] * scale), round(a[1] * scale), round(a[2] * scale))


def plan_weights(corners: Sequence[Vec3], x: float, y: float, slack: float = 0) -> Vec3 | None:
    """The weights of a triangle's corners at (x, y), ignoring Z; None outside it."""
    (ax, ay, _), (bx, by, _), (cx, cy, _) = corners
    area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
    if abs(area) < 1e-9:
        return None
    s = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area
    t = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area
    return (1 - s - t, s, t) if min(s, t, 1 - s - t) >= -slack else None


class Box(NamedTuple):
    low: Vec3
    high: Vec3

    @staticmethod
    def around(points: Iterable[Vec3]) -> Box:
        xs, ys, zs = zip(*points)
        return Box((min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs)))

    def corners(self) -> list[Vec3]:
        """All eight, the lowest first."""
        return [(x[0], y[1], z[2]) for z in self for y in self for x in self]

    def sphere(self) -> tuple[float, float, float, float]:
        return (*lerp(self.low, self.high, 0.5), math.dist(self.low, self.high) / 2)


class Affine(NamedTuple):
    rows: Rows = (X, Y, Z)
    shift: Vec3 = ORIGIN

    def direction(self, v: Vec3) -> Vec3:
        return (dot(self.rows[0], v), dot(self.rows[1], v), dot(self.rows[2], v))

    def point(self, p: Vec3) -> Vec3:
        return add(self.direction(p), self.shift)

    def __matmul__(self, inner: Affine) -> Affine:
        """`inner` first, then this map."""
        a, b, c = (self.direction(inner.direction(axis)) for axis in (X, Y, Z))
        rows = ((a[0], b[0], c[0]), (a[1], b[1], c[1]), (a[2], b[2], c[2]))
        return Affine(rows, self.point(inner.shift))


IDENTITY = Affine()


def placement(position: Vec3, angles: Vec3, scale: Vec3) -> Affine:
    """The world matrix of a mission object."""
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(a), math.sin(a)) for a in angles)
    return (
        Affine(((cz, -sz, 0), (sz, cz, 0), Z), position)
        @ Affine(((cy, 0, sy), Y, (-sy, 0, cy)))
        @ Affine((X, (0, cx, -sx), (0, sx, cx)))
        @ Affine((scaled(X, scale[0]), scaled(Y, scale[1]), scaled(Z, scale[2])))
    )
