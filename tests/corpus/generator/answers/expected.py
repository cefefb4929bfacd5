"""The content of expected.json; the README of the corpus has the schema."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from writers import fxid, nres, wav
from writers.binary import pack
from writers.geometry import Vec2
from writers.install import Install, MissionFolder
from writers.land import Terrain
from writers.mat0 import Material, Mode
from writers.model import Model
from writers.objects import Component
from writers.texm import Texture

from . import effect_time, ground, probes, texels
from .pose import node_matrices
from .scene import Scene, Triangle, bounds
from .tracks import look_at

Record = dict[str, Any]

_FRAME_SHARES = (0.1, 0.35, 0.55, 0.8, 0.95, 1)
_TRACK_SHARES = (0, 0.05, 0.37, 0.61, 0.93, 1.07, 1.58, 2.31)
_EFFECT_SHARES = (0, 0.125, 0.375, 0.8125, 1.3125)


def _crc(data: bytes) -> str:
    return f"{zlib.crc32(data):08X}"


def _content(data: bytes) -> Record:
    return {"size": len(data), "crc32": _crc(data)}


def _shape(triangles: Sequence[Triangle]) -> Record:
    box = dict(zip(("min", "max"), bounds(triangles))) if triangles else None
    return {"triangles": len(triangles), "box": box}


def _archives(install: Install, archives: Mapping[str, Sequence[nres.Entry]]) -> list[Record]:
    records: list[Record] = []
    for path, entries in archives.items():
        rows = [
            {
                "name": e.name,
                "type": e.type,
                "attrs": [e.attr1, e.attr2, e.attr3],
                **_content(e.data),
            }
            for e in entries
        ]
        records.append({"path": path, "format": "NRes", "entries": rows})
    for path, archive in install.packed.items():
        rows = [
            {"name": e.name, "method": int(e.method), **_content(e.data)} for e in archive.entries
        ]
        records.append({"path": path, "format": "RsLi", "entries": rows})
    return records


def _texture(path: str, texture: Texture) -> Record:
    return {
        "texture": path,
        "format": texture.format,
        "size": [texture.width, texture.height],
        "levels": texture.levels,
        "cells": [cell._asdict() for cell in texture.cells],
        "rgbaCrc32": _crc(texels.level_zero(texture)),
    }


def _material(material: Material) -> Record:
    phases = []
    for number, track in enumerate(material.tracks):
        times = [round(share * track.keys[-1][1]) for share in _TRACK_SHARES]
        for ms in [0] if len(track.keys) == 1 else [] if track.mode is Mode.RANDOM else times:
            look = look_at(material, ms, number)._asdict()
            del look["emissive"]
            phases.append({"track": number, "timeMs": ms, **look})
    return {
        "material": material.name,
        "version": material.version,
        "blendClass": int(material.blend),
        "trackModes": [int(track.mode) for track in material.tracks],
        "phases": phases,
    }


def _model(scene: Scene, path: str, model: Model) -> Record:
    last = model.frame_count - 1
    frames = sorted({round(4 * share * last) / 4 for share in _FRAME_SHARES} - {0})
    views = sorted({cell for node in model.nodes for cell in node.slots} - {(0, 0)})
    poses = [(0, 0, 0), *((frame, 0, 0) for frame in frames), *((0, *view) for view in views)]
    matrices = node_matrices(model)
    return {
        "model": path,
        "frameCount": model.frame_count,
        "storedTriangles": sum(len(batch.triangles) for batch in model.batches),
        "poses": [
            {**dict(zip(("frame", "state", "lod"), pose)), **_shape(scene.model(model, *pose))}
            for pose in poses
        ],
        "controlPoints": [
            {
                "name": p.name,
                "position": matrices[p.node if p.node < len(matrices) else 0].point(p.position),
            }
            for p in model.points
        ],
        "effectsOnLoad": [a.effect for a in model.controller.hooks.get(0, ()) if a.effect],
    }


def _components(part: Component, parent: int | None, rows: list[Record]) -> list[Record]:
    number = len(rows)
    rows.append({"prototype": part.prototype, "parent": parent, "title": part.title})
    for child in part.children:
        _components(child, number, rows)
    return rows


def _map(path: str, terrain: Terrain, points: Sequence[Vec2]) -> Record:
    return {
        "map": path,
        "triangles": [sum(map(len, level)) for level in (terrain.fine, terrain.coarse)],
        "heights": [
            {
                "at": p,
                "ground": ground.height(terrain, *p),
                "liquid": ground.liquid_level(terrain, *p),
            }
            for p in points
        ],
    }


def _mission(scene: Scene, path: str, folder: MissionFolder) -> Record:
    mission = folder.mission
    return {
        "mission": f"{path}/data.tma",
        "title": folder.title,
        "mapStem": mission.map_stem,
        "clans": [{"name": c.name, "type": c.type, "minds": c.minds} for c in mission.clans],
        "regions": [region._asdict() for region in mission.regions],
        "deposits": [deposit._asdict() for deposit in mission.deposits],
        "objects": [
            {
                "name": placed.name,
                "resource": placed.resource,
                "kind": placed.kind,
                "position": placed.position,
                **_shape(scene.placed(placed)),
            }
            for placed in mission.objects
        ],
    }


def _effect(effect: fxid.Effect) -> Record:
    moments = []
    if effect.mode in effect_time.CLOCK_MODES:
        for seconds in (share * (effect.duration or 1) for share in _EFFECT_SHARES):
            t = effect_time.coefficient(effect, seconds)
            progress = [effect_time.progress(command, t) for command in effect.commands]
            moments.append({"timeMs": 1000 * seconds, "t": t, "progress": progress})
    opcodes = [command.opcode for command in effect.commands]
    return {"effect": effect.name, "mode": effect.mode, "opcodes": opcodes, "coefficients": moments}


def _sound(wave: wav.Wave) -> Record:
    samples = wave.encoded[1]
    return {
        "sound": wave.name,
        "channels": len(wave.channels),
        "frames": len(wave.channels[0]),
        "pcm16Crc32": _crc(pack(f"{len(samples)}h", *samples)),
    }


def answers(
    install: Install,
    archives: Mapping[str, Sequence[nres.Entry]],
    height_points: Sequence[Vec2],
    pictures: Sequence[probes.Probe],
) -> Record:
    scene = Scene(install)
    textures = {f"{path}:{t.name}": t for path, listed in install.textures.items() for t in listed}
    return {
        "archives": _archives(install, archives),
        "textures": [_texture(*item) for item in {**textures, **install.packed_textures}.items()],
        "materials": [_material(material) for material in install.materials],
        "models": [
            _model(scene, f"{archive}:{install.spelled(model.stem + '.msh')}", model)
            for archive, models in install.models.items()
            for model in models
        ],
        "units": [
            {
                "unit": path,
                "components": _components(unit.root, None, []),
                **_shape(scene.unit(path)),
            }
            for path, unit in install.units.items()
        ],
        "maps": [_map(path, terrain, height_points) for path, terrain in install.maps.items()],
        "missions": [_mission(scene, *item) for item in install.missions.items()],
        "effects": [_effect(effect) for effect in install.effects],
        "sounds": [_sound(wave) for wave in install.sounds],
        "pictures": [probes.record(install, probe) for probe in pictures],
    }
