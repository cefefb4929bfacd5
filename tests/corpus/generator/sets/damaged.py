"""Ordinary accidents: each replaces or removes one file of a tiny intact install."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from writers import nres, objects, rsli
from writers.binary import pack, reference
from writers.install import EFFECTS, MATERIALS, PROTOTYPES, SOUNDS, TEXTURES

from . import output, tiny
from .tiny import DATA_TMA, LAND_MSH, MODELS, PACKED, UNIT

_HUGE = 0x7FFFFFF0


@dataclass(frozen=True)
class Accident:
    """`lost` and `optional` hold whole files or single resources; see the README of the corpus."""

    name: str
    story: str
    file: str
    data: bytes | None  # None removes the file
    entry: str | None = None  # what the message must name besides the file
    lost: Sequence[str] = ()
    optional: Sequence[str] = ()


def _patched(data: bytes, offset: int, layout: str, *values: float) -> bytes:
    out = bytearray(data)
    struct.pack_into("<" + layout, out, offset, *values)
    return bytes(out)


class Workshop:
    def __init__(self) -> None:
        self.install = tiny.build()
        self.archives = {
            path: entries for path, entries in output.archives(self.install).items() if entries
        }
        self.files = output.files(self.install, self.archives)

    def resources(self) -> list[str]:
        """What a user can open: the main entry of each resource, and the main loose files."""
        tags = ("Texm", "MAT0", "MESH", "FXID", "SWAV", "STAT", "BTLU", "EXTO")
        entries = [
            f"{path}:{e.name}"
            for path, listed in self.archives.items()
            for e in listed
            if e.type in tags
        ]
        packed = [f"{PACKED}:{entry.name}" for entry in self.install.packed[PACKED].entries]
        return [*entries, *packed, UNIT, LAND_MSH, DATA_TMA]

    def payload(self, path: str, name: str) -> bytes:
        return next(entry.data for entry in self.archives[path] if entry.name == name)

    def with_entry(self, path: str, name: str, data: bytes | None) -> bytes:
        """A sound archive in which one entry is replaced, or left out."""
        kept = [e for e in self.archives[path] if e.name != name or data is not None]
        return nres.write([replace(e, data=data or b"") if e.name == name else e for e in kept])

    def whole_file(self, name: str, story: str, path: str, data: bytes | None) -> Accident:
        return Accident(name, story, path, data, lost=[path])

    def one_entry(
        self, name: str, story: str, path: str, entry: str, data: bytes | None
    ) -> Accident:
        return Accident(
            name, story, path, self.with_entry(path, entry, data), entry, [f"{path}:{entry}"]
        )

    def one_field(
        self, name: str, story: str, path: str, entry: str, at: int, layout: str, *values: int
    ) -> Accident:
        return self.one_entry(
            name, story, path, entry, _patched(self.payload(path, entry), at, layout, *values)
        )


def _with_stream(
    streams: Sequence[nres.Entry], kind: int, at: int, layout: str, value: int
) -> bytes:
    return nres.write(
        [
            replace(s, data=_patched(s.data, at, layout, value)) if s.type == kind else s
            for s in streams
        ]
    )


def _containers(shop: Workshop) -> Iterator[Accident]:
    textures, models = shop.files[TEXTURES], shop.files[MODELS]
    page = b"<html><body>404 Not Found</body></html>\r\n"
    yield shop.whole_file(
        "cut-off-download", "The second half is missing.", TEXTURES, textures[: len(textures) // 2]
    )
    yield shop.whole_file("zero-length-file", "The disk was full.", MATERIALS, b"")
    yield shop.whole_file("text-renamed", "An error page was saved as an archive.", EFFECTS, page)
    yield shop.whole_file(
        "newlines-converted", "It was sent as text.", MODELS, models.replace(b"\n", b"\r\n")
    )
    yield shop.whole_file("archive-missing", "It was not copied.", MODELS, None)
    sounds = _patched(shop.files[SOUNDS], 8, "I", 0x04000001)
    yield shop.whole_file(
        "entry-count-too-large", "64 times the count wraps to 64 in 32 bits.", SOUNDS, sounds
    )
    last = shop.archives[TEXTURES][-1].name
    wrapped = _patched(textures, len(textures) - nres.ENTRY_SIZE + 12, "I", 0xFFFFFFF8)
    story = "An entry's offset + size wraps around in 32 bits."
    yield Accident(
        "offset-wraps", story, TEXTURES, wrapped, last, [f"{TEXTURES}:{last}"], [TEXTURES]
    )
    story = "The packed stream of the last entry is cut short."
    last = shop.install.packed[PACKED].entries[-1].name
    yield Accident(
        "packed-cut-off", story, PACKED, shop.files[PACKED][:-40], last, [f"{PACKED}:{last}"]
    )
    archive = shop.install.packed[PACKED]
    table = slice(rsli.HEADER_SIZE, rsli.HEADER_SIZE + rsli.ENTRY_SIZE * len(archive.entries))
    data = bytearray(shop.files[PACKED])
    data[table] = rsli.cipher(
        _patched(rsli.cipher(bytes(data[table]), archive.key), 16, "H", 0x1E0), archive.key
    )
    first = archive.entries[0].name
    yield Accident(
        "unknown-packing", "Its method is 0x1E0.", PACKED, bytes(data), first, [f"{PACKED}:{first}"]
    )


def _entries(shop: Workshop) -> Iterator[Accident]:
    texture = shop.payload(TEXTURES, "ROCK.0")
    yield shop.one_entry(
        "texture-cut-off", "Half of its pixels are missing.", TEXTURES, "ROCK.0", texture[:160]
    )
    yield shop.one_field(
        "texture-too-large", "65536 x 65536 wraps to 0.", TEXTURES, "ROCK.0", 4, "2I", 65536, 65536
    )
    yield shop.one_field(
        "texture-format-unknown", "Its format is 1555.", TEXTURES, "ROCK.0", 28, "I", 1555
    )
    yield shop.one_entry("texture-missing", "A material still names it.", TEXTURES, "ROCK.0", None)
    yield shop.one_field(
        "phase-count-too-large", "It claims 60000 phases.", MATERIALS, "ROCK", 0, "H", 60000
    )
    yield shop.one_field(
        "effect-count-too-large", "It claims 2 billion commands.", EFFECTS, "puff", 0, "I", _HUGE
    )
    yield shop.one_entry(
        "sound-is-text", "A note was imported as a sound.", SOUNDS, "beep.wav", b"to be recorded"
    )

    streams = output.model_streams(shop.install, shop.install.model(MODELS, "rock.msh"))
    for name, story, data in (
        ("model-zeroed", "Its bytes are all zero.", bytes(len(shop.payload(MODELS, "rock.msh")))),
        (
            "model-stream-missing",
            "It has no positions.",
            nres.write([s for s in streams if s.type != 3]),
        ),
        ("vertex-out-of-range", "An index is 9000.", _with_stream(streams, 6, 2, "H", 9000)),
        ("slot-out-of-range", "A node draws slot 500.", _with_stream(streams, 1, 8, "H", 500)),
    ):
        yield shop.one_entry(name, story, MODELS, "rock.msh", data)


def _world(shop: Workshop) -> Iterator[Accident]:
    cycle = shop.with_entry(PROTOTYPES, "stone", reference(PROTOTYPES, "stone"))
    story = "A prototype refers to itself."
    yield Accident(
        "prototype-cycle", story, PROTOTYPES, cycle, "stone", optional=[f"{PROTOTYPES}:stone"]
    )
    unit = shop.install.units[UNIT]
    gun = replace(unit.root.children[0], mount=40)
    astray = objects.write_assembly(replace(unit, root=replace(unit.root, children=[gun])))
    yield Accident("socket-out-of-range", "A part is mounted on node 40 of 2.", UNIT, astray)
    yield shop.whole_file(
        "unit-cut-off", "It ends inside its first component.", UNIT, shop.files[UNIT][:70]
    )
    land = _with_stream(shop.archives[LAND_MSH], 21, 8, "H", 60000)
    yield shop.whole_file(
        "terrain-vertex-out-of-range", "A face uses vertex 60000.", LAND_MSH, land
    )
    yield shop.whole_file("map-missing", "The mission still names it.", LAND_MSH, None)
    mission = shop.files[DATA_TMA]
    count_at = mission.index(pack("2I", 10, tiny.OBJECT_COUNT)) + 4
    yield shop.whole_file(
        "mission-cut-off", "Saving was interrupted.", DATA_TMA, mission[: count_at + 60]
    )
    crowded = _patched(mission, count_at, "I", _HUGE)
    yield shop.whole_file(
        "object-count-too-large", "It claims 2 billion objects.", DATA_TMA, crowded
    )
    sky = DATA_TMA.replace("data.tma", "sky.ske")
    yield Accident("sky-cut-off", "It ends inside a keyframe.", sky, shop.files[sky][:300])


def _record(accident: Accident, resources: Sequence[str]) -> dict[str, Any]:
    def among(resource: str, names: Sequence[str]) -> bool:
        return resource in names or resource.partition(":")[0] in names

    return {
        "name": accident.name,
        "accident": accident.story,
        "removes" if accident.data is None else "replaces": accident.file,
        "mustName": {"file": accident.file, "entry": accident.entry},
        "mustFail": [r for r in resources if among(r, accident.lost)],
        "mustLoad": [r for r in resources if not among(r, [*accident.lost, *accident.optional])],
    }


def make(root: Path) -> None:
    shop = Workshop()
    accidents = [*_containers(shop), *_entries(shop), *_world(shop)]
    if any(accident.data == shop.files[accident.file] for accident in accidents):
        raise AssertionError("an accident left its file as it was")
    output.save(root / "intact", shop.files)
    output.save(
        root / "cases", {f"{a.name}/{a.file}": a.data for a in accidents if a.data is not None}
    )
    resources = shop.resources()
    output.save_expected(
        root, {"resources": resources, "cases": [_record(a, resources) for a in accidents]}
    )
