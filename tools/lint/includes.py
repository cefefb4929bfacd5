"""What C++ files include, and whether their layer allows it."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from tools import layers
from tools.paths import BUILD, ROOT

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]', re.MULTILINE)
GAME_FORMATS = re.compile(r'"parkan/|\bparkan::')
SEARCHED = (ROOT / "src", ROOT / "tests", ROOT, BUILD / "native/generated/include")

# Maps an include's prefix to its library's name in the layers' USES lists. No layer may use "the
# browser".
LIBRARIES = {
    "imgui": "imgui",
    "misc/cpp/imgui": "imgui",
    "imstb_": "truetype",
    "libdeflate": "deflate",
    "btBullet": "bullet",
    "Bullet": "bullet",
    "LinearMath/": "bullet",
    "blake2.h": "blake2",
    "cgltf.h": "model_formats",
    "fast_obj.h": "model_formats",
    "mapbox/": "model_formats",
    "meshoptimizer.h": "model_formats",
    "lodepng": "png",
    "lua.h": "lua",
    "lauxlib.h": "lua",
    "emscripten": "the browser",
    "GLES": "the browser",
    "webgl/": "the browser",
    "web/": "the browser",
}


@functools.cache
def direct(file: Path) -> list[Path]:
    """The project headers that `file` includes directly."""
    found = []
    for name in INCLUDE.findall(file.read_text(errors="replace")):
        places = (folder / name for folder in (file.parent, *SEARCHED))
        if header := next(filter(Path.is_file, places), None):
            found.append(header.resolve())
    return found


def closure(file: Path) -> set[Path]:
    """`file` and every project header that it includes, directly or indirectly."""
    seen: set[Path] = set()
    waiting = [file]
    while waiting:
        if (current := waiting.pop()) not in seen:
            seen.add(current)
            waiting += direct(current)
    return seen


def layering_problems(path: str, text: str) -> Iterator[str]:
    """Complaints about the includes in `text`, the content of `path` in the repository."""
    declared = layers.declared()
    top, layer, *_ = *path.split("/"), ""
    if top not in ("src", "tests") or layer not in declared:
        return
    if (top, layer) == ("src", "render") and (found := GAME_FORMATS.search(text)):
        line = text.count("\n", 0, found.start()) + 1
        yield f"{path}:{line}: error: render draws neutral assets, and may not use parkan"
    for include in INCLUDE.finditer(text):
        name = include[1]
        place = f"{path}:{text.count(chr(10), 0, include.start()) + 1}"
        owners = [owner for start, owner in LIBRARIES.items() if name.startswith(start)]
        owners += [owner for owner in declared if name.startswith(f"{owner}/")]
        if ".." in name.split("/"):
            yield f'{place}: error: name {name} from its layer, as in "core/result.hpp"'
        elif owners and owners[0] not in declared[layer]:
            yield f"{place}: error: {layer} may not use {owners[0]}, but includes {name}"
