"""Drives CMake's two presets."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tools import site
from tools.install import digest, exclusive, install_once
from tools.paths import BUILD, ROOT, SITE
from tools.process import Environment, Failure, announce, call, capture, run
from tools.sources import LIBRARIES


def configure(preset: str, env: Environment) -> Path:
    """Returns the preset's build folder, recreated if it was configured with other tools."""
    folder = BUILD / preset
    inputs = [env[name] for name in ("HANGAR_TOOLS", *(each.variable for each in LIBRARIES))]
    if preset == "native":
        inputs.append(env.get("HANGAR_BATCHES", ""))
    version = digest(str(ROOT), (ROOT / "CMakePresets.json").read_bytes(), *inputs)
    step = f"Configuring the {preset} build"
    return install_once(folder, version, step, lambda: run(["cmake", "--preset", preset], env))


def build(preset: str, targets: Sequence[str], env: Environment) -> Path:
    folder = configure(preset, env)
    # Clones take turns to build: one build uses every core, and the next finds its results in
    # ccache.
    with exclusive(Path(env["CCACHE_DIR"])), exclusive(folder):
        if call(["cmake", "--build", "--preset", preset, "--target", *targets], env) != 0:
            raise Failure("The build failed: the errors are above.")
    return folder


def build_site(env: Environment) -> Path:
    """Builds the WebAssembly and brings the site folder up to date."""
    folder = configure("wasm", env)
    quick = "ON" if env.get("HANGAR_QUICK_LINK", "0") not in ("", "0") else "OFF"
    with exclusive(folder):
        if f"QUICK_LINK:BOOL={quick}" not in (folder / "CMakeCache.txt").read_text():
            capture(["cmake", "--preset", "wasm", f"-DQUICK_LINK={quick}"], env)
    announce("Building")
    build("wasm", ["all"], env)
    with exclusive(SITE):
        site.bundle(folder, env)
        site.mirror(site.contents(folder, env), SITE)
    return SITE
