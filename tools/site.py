"""Gathers the static files that are the whole product."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from tools import manual
from tools.paths import NODE_MODULES, ROOT
from tools.process import Environment, capture, run

# What is copied from npm packages: the path in the site, and the path in node_modules. An ES module
# for the shell to import goes under vendor/.
FROM_PACKAGES = {
    "fonts/inter-licence.txt": "@expo-google-fonts/inter/LICENSE_FONT",
    "fonts/jetbrains-mono-licence.txt": "@expo-google-fonts/jetbrains-mono/LICENSE_FONT",
    "fonts/lucide-licence.txt": "lucide-static/LICENSE",
    "vendor/codemirror-licence.txt": "@codemirror/view/LICENSE",
    "vendor/draco.js": "draco3dgltf/draco_decoder_gltf_nodejs.js",
    "vendor/draco.wasm": "draco3dgltf/draco_decoder_gltf.wasm",
    # Draco's package lacks the text of its licence, Apache 2.0.
    "vendor/draco-licence.txt": "gltf-validator/LICENSE",
    "vendor/idb.js": "idb/build/index.js",
    "vendor/idb-licence.txt": "idb/LICENSE",
    "vendor/zip.js": "@zip.js/zip.js/dist/zip-core-external.min.js",
    "vendor/zip-module.wasm": "@zip.js/zip.js/dist/zip-module.wasm",
    "vendor/zip-web-worker.js": "@zip.js/zip.js/dist/zip-web-worker.js",
    "vendor/zip-licence.txt": "@zip.js/zip.js/LICENSE",
}

# The licences of compiled libraries that are not MIT's: the name in the site, the variable that has
# the source's folder, and the file there.
SOURCE_LICENCES = (
    ("bullet", "HANGAR_BULLET", "LICENSE.txt"),
    ("earcut", "HANGAR_TINYOBJLOADER", "mapbox/LICENSE"),
    ("lodepng", "HANGAR_LODEPNG", "LICENSE"),
)

# A shell module that re-exports from several npm packages. The site gets it as one bundle.
BUNDLED = "vendor/codemirror.js"


def bundle(folder: Path, env: Environment) -> None:
    options = ["--bundle", "--minify", "--format=esm", "--log-level=warning"]
    run(["esbuild", ROOT / "shell" / BUNDLED, *options, f"--outfile={folder / BUNDLED}"], env)


def files_under(folder: Path, prefix: str = "") -> dict[str, Path]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path for path in files}


def listing(items: object, path: Path) -> Path:
    path.write_text(json.dumps(items, indent=1, ensure_ascii=False), encoding="utf-8")
    return path


def demo_pack(wasm_build: Path) -> dict[str, Path]:
    """The demo pack as shell/packs.js reads it: numbered files, and an index of their paths."""
    paths = [item["path"] for item in json.loads((wasm_build / "demo/index.json").read_bytes())]
    index = [{"path": path, "file": f"{number}.bin"} for number, path in enumerate(paths)]
    return {
        "demo/index.json": listing(index, wasm_build / "demo-index.json"),
        **{f"demo/{item['file']}": wasm_build / "demo" / item["path"] for item in index},
    }


def catalogue_of(source: Path, env: Environment) -> object:
    return json.loads(capture(["node", ROOT / "tools/generate/catalogue.mjs", source], env))


def catalogues(wasm_build: Path, env: Environment) -> dict[str, Path]:
    return {
        f"languages/{source.stem}.json": listing(
            catalogue_of(source, env), wasm_build / f"{source.stem}.json"
        )
        for source in ROOT.glob("assets/languages/*.po")
    }


def contents(wasm_build: Path, env: Environment) -> dict[str, Path]:
    """The source of each file of the site, by its path in the site."""
    files = {
        **files_under(ROOT / "shell"),
        "fonts/icons.css": wasm_build / "generated/fonts/icons.css",
        **demo_pack(wasm_build),
        **catalogues(wasm_build, env),
        **{name: NODE_MODULES / path for name, path in FROM_PACKAGES.items()},
        **{
            f"vendor/{name}-licence.txt": Path(env[folder], file)
            for name, folder, file in SOURCE_LICENCES
        },
        **{name: wasm_build / name for name in ("hangar.js", "hangar.wasm", BUNDLED)},
        **{f"drawing/{name}": wasm_build / name for name in ("painter.js", "painter.wasm")},
        "licence.txt": ROOT / "LICENSE",
        "notice.txt": ROOT / "NOTICE.md",
    }
    pages = manual.write(wasm_build / "manual", env)
    # Publishing copies the site, and needs this list since a web server does not list folders.
    files["files.json"] = listing(sorted(files), wasm_build / "files.json")
    return {**files, **{f"manual/{name}": path for name, path in pages.items()}}


def mirror(files: Mapping[str, Path], folder: Path) -> None:
    """Makes `folder` hold exactly `files`. A running server never sees half a file."""
    for path in sorted(folder.rglob("*"), reverse=True):  # A folder comes after its contents.
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.relative_to(folder).as_posix() not in files:
            path.unlink()

    for name, source in files.items():
        target = folder / name
        content = source.read_bytes()
        if not target.is_file() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            unfinished = target.with_name(f"{target.name}.part")
            unfinished.write_bytes(content)
            unfinished.replace(target)
