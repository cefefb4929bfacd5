"""The compilers and tools: installs what is missing, and gives the environment that finds them."""

from __future__ import annotations

import json
import os
import platform
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools import sources
from tools.install import digest, install_once
from tools.paths import NODE_MODULES, ROOT, cache
from tools.process import Environment, Failure, exit_with, run

TOOLS = (
    "emscripten=4.0.9",
    "clangxx=21",
    "lld=21",
    "compiler-rt=21",
    "cmake>=3.28",
    "ninja",
    "ccache",
    "nodejs=24",
    "python=3.13",
    "fmt=12",
    "glm=1.0.3",
    "catch2=3.16",
    "nlohmann_json=3.12",
    "icu",
    "fonttools",
    "ruff=0.16",
    "mypy=1.20",
)
# Installed separately, since the Emscripten package conflicts with these versions. Its own Binaryen
# is too old to link with, and clang-tidy is several times faster from 22 on, where it stops
# examining system headers.
EXTRAS = ("binaryen=121", "clang-tools=22", "clang-22", "actionlint")
# The exact version of every package, on the one kind of machine that Hangar is tested on.
LOCK = ROOT / "tools/toolchain.lock.json"
MACHINE = f"{platform.system()}-{platform.machine()}"


def package_manager() -> str:
    # In a configured shell, mamba or conda may be only a function, with the program's path in a
    # variable.
    from_shell = filter(None, map(os.environ.get, ("MAMBA_EXE", "CONDA_EXE")))
    for name in ("micromamba", "mamba", "conda", *from_shell):
        if found := shutil.which(name):
            return found
    raise Failure(
        "Hangar gets its compilers through micromamba, mamba or conda, and found none of them.\n"
        "Install one: https://mamba.readthedocs.io/en/latest/installation/"
        "micromamba-installation.html"
    )


def install_packages(name: str, packages: Sequence[str], step: str) -> Path:
    version = digest(*packages)
    prefix = cache() / f"{name}-{version}"

    def create() -> None:
        channel = ["--override-channels", "--channel", "conda-forge"]
        run([package_manager(), "create", "--yes", "--prefix", prefix, *channel, *packages])

    return install_once(prefix, version, step, create)


def locked(name: str, packages: Sequence[str]) -> Sequence[str]:
    versions: dict[str, str] = json.loads(LOCK.read_bytes()).get(MACHINE, {}).get(name, {})
    return [f"{package}=={version}" for package, version in versions.items()] or packages


def write_lock() -> int:
    """Installs the newest packages that `TOOLS` and `EXTRAS` allow, and notes their versions."""
    versions = {}
    for name, packages in (("tools", TOOLS), ("extras", EXTRAS)):
        prefix = install_packages(name, packages, f"Choosing the {name}")
        records = (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json"))
        versions[name] = {record["name"]: record["version"] for record in records}
    LOCK.write_text(json.dumps({MACHINE: versions}, indent=2, sort_keys=True) + "\n")
    return 0


def install_node_modules(env: Environment) -> None:
    install_once(
        NODE_MODULES,
        digest((ROOT / "package-lock.json").read_bytes()),
        "Installing the fonts and the JavaScript tools",
        lambda: run(["npm", "ci", "--prefer-offline", "--no-audit", "--no-fund"], env),
    )


def environment() -> dict[str, str]:
    """The variables under which every build, test and lint command runs."""
    tools = install_packages(
        "tools", locked("tools", TOOLS), "Installing the compilers (about 3 GB, once)"
    )
    extras = install_packages(
        "extras", locked("extras", EXTRAS), "Installing the optimiser and the C++ linters"
    )
    # The user's own Emscripten or compiler flags would not suit these compilers.
    foreign = ("EM_", "EMSDK", "EMCC_CFLAGS", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS")
    env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    programs = [f"{tools}/bin", f"{extras}/bin", f"{NODE_MODULES}/.bin", *os.get_exec_path()]
    env |= {
        "PATH": os.pathsep.join(programs),
        "HANGAR_CACHE": str(cache()),  # Absolute, for commands that run in another folder.
        "HANGAR_TOOLS": str(tools),
        "EMSCRIPTEN": str((tools / "bin/emcc").resolve().parent),
        "EM_BINARYEN_ROOT": str(extras),
        "CCACHE_DIR": str(cache() / "ccache"),
        "CCACHE_COMPILERTYPE": "clang",
        # Relative paths let one clone use what another compiled.
        "CCACHE_BASEDIR": str(ROOT),
        # A miss must not run the preprocessor: that reads every precompiled header again.
        "CCACHE_DEPEND": "1",
        "CCACHE_PCH_EXTSUM": "1",
        "CCACHE_SLOPPINESS": "pch_defines,time_macros",
        "NPM_CONFIG_UPDATE_NOTIFIER": "false",
    }
    for library in sources.LIBRARIES:
        env[library.variable] = str(sources.install(library))
    install_node_modules(env)
    return env


if __name__ == "__main__":
    exit_with(write_lock)
