"""The benchmark's units: 20 models of four rigid parts, three of which turn, in 16 materials."""

from __future__ import annotations

import random
from pathlib import Path

from writers.geometry import Vec3
from writers.install import TEXTURES, Install
from writers.mat0 import Material, Phase
from writers.model import Key, Model, turn

from . import kit, output
from .shapes import box

MODELS, MATERIALS = 20, 16


def _swing(origin: Vec3, axis: Vec3, degrees: float) -> list[Key]:
    angles = (0, degrees, 0, -degrees, 0)
    return [Key(origin, turn(axis, angle), 5 * i) for i, angle in enumerate(angles)]


def _model(number: int) -> Model:
    hull, turret, gun, dish = (f"PAINT{(4 * number + part) % MATERIALS}" for part in range(4))
    length = 1.2 + number / 25
    nodes = [
        kit.node("hull", None, box(hull, (-1, -length, 0), (1, length, 1))),
        kit.node(
            "turret",
            0,
            box(turret, (-0.7, -0.7, 0), (0.7, 0.7, 0.6)),
            keys=_swing((0, 0.3, 1), (0, 0, 1), 60 + number),
        ),
        kit.node(
            "gun",
            1,
            box(gun, (-0.3, 0, -0.2), (0.3, 2.2, 0.2)),
            keys=_swing((0, 0.6, 0.4), (1, 0, 0), 25),
        ),
        kit.node(
            "dish",
            0,
            box(dish, (-1.6, -0.25, 0), (1.6, 0.25, 0.4)),
            keys=_swing((0, -1, 1.7), (0, 0, 1), -80),
        ),
    ]
    return Model(f"unit{number}", nodes)


def make(root: Path) -> None:
    install, dice = Install(), random.Random(1)
    names = [f"PAINT{number}" for number in range(MATERIALS)]
    install.textures[TEXTURES] = [
        kit.flat_texture(f"{name}.0", (dice.randrange(256), dice.randrange(256), 200))
        for name in names
    ]
    install.materials = [
        Material(name, [Phase(f"{name}.0", ambient=(0, 0, 0), diffuse=(255, 255, 255))])
        for name in names
    ]
    install.models["field.rlb"] = [_model(number) for number in range(MODELS)]
    output.save(root, output.files(install, output.archives(install)))
