"""Runs clang-tidy, skipping the sources that have passed before and are unchanged."""

from __future__ import annotations

import functools
import json
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.batches import batches_of
from tools.build import build
from tools.install import digest
from tools.lint.includes import closure
from tools.paths import BUILD, ROOT, cache
from tools.process import Environment, capture


def compiler_flags(compiler: str, env: Environment) -> list[str]:
    """The target and system headers of `compiler`, which clang-tidy would not find by itself."""
    probe = ["sh", "-c", '"$0" -x c++ -E -v /dev/null 2>&1', compiler]
    report = capture(probe, env)
    target = report.partition("Target: ")[2].split()[0]
    listing = report.partition("<...> search starts here:")[2].partition("End of search list")[0]
    folders = [line.strip() for line in listing.strip().splitlines()]
    # The headers in lib/clang belong to one version of the compiler; clang-tidy has its own.
    system = [f"-isystem{folder}" for folder in folders if "/lib/clang/" not in folder]
    return [f"--target={target}", "-nostdlibinc", *system]


def flags_by_source(preset: str, env: Environment) -> dict[Path, list[str]]:
    """How the preset compiles each source, but with no precompiled header: clang-tidy would walk
    all of it."""
    # Building the generated headers also brings the list of sources up to date.
    folder = build(preset, ["generated"], env)
    flags_of = functools.cache(lambda compiler: compiler_flags(compiler, env))
    found: dict[Path, list[str]] = {}
    for entry in json.loads((folder / "compile_commands.json").read_bytes()):
        compiler, *flags = shlex.split(entry["command"])
        for option in ("-include-pch", "-o", "-c"):
            if option in flags:
                del flags[flags.index(option) : flags.index(option) + 2]
        if Path(entry["file"]).is_relative_to(ROOT):
            found.setdefault(Path(entry["file"]), [*flags, *flags_of(compiler)])
    return found


def stamp_of(source: Path, flags: Sequence[str], env: Environment) -> Path:
    """The stamp file that exists if `source` has passed in its current state."""
    # The paths in the command name the versions of clang-tidy (which is beside Binaryen), of the
    # compiler and of the libraries. Nothing in the key depends on where the clone is.
    inputs = [ROOT / ".clang-tidy", *sorted(closure(source))]
    command = "\n".join([env["EM_BINARYEN_ROOT"], str(source), *flags]).replace(str(ROOT), "")
    return cache() / "tidy" / digest(command, *map(Path.read_bytes, inputs))


def check_batch(sources: Sequence[Path], flags: Sequence[str], env: Environment) -> bool:
    """Checks `sources` as one translation unit. If that fails, perhaps only because two of them use
    the same file-local name, each half is checked separately."""
    *others, last = sources
    joined = [option for other in others for option in ("-include", str(other))]
    options = ["--quiet", *(["--checks=-bugprone-suspicious-include"] if others else [])]
    done = subprocess.run(
        # Warnings are the build's job, and one source's names would shadow another's.
        ["clang-tidy", *options, last, "--", *flags, "-w", "-ferror-limit=1", *joined],
        env=env,
        check=False,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if done.returncode == 0:
        for source in sources:
            stamp_of(source, flags, env).touch()
        return True
    if not others:
        print(done.stdout, end="", flush=True)
        return False
    middle = len(sources) // 2
    halves = [check_batch(half, flags, env) for half in (sources[:middle], sources[middle:])]
    return all(halves)


def check_sources(flags: Mapping[Path, Sequence[str]], env: Environment) -> bool:
    """Checks each source that has not passed before, with its flags."""
    (cache() / "tidy").mkdir(exist_ok=True)
    alike: dict[tuple[str, ...], list[Path]] = {}
    for source, own in flags.items():
        if not stamp_of(source, own, env).exists():
            alike.setdefault(tuple(own), []).append(source)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            pool.submit(check_batch, batch, shared, env)
            for shared, due in alike.items()
            for batch in batches_of(due)
        ]
    return all(each.result() for each in runs)


def check(files: Sequence[Path], env: Environment) -> bool:
    """Checks the sources in `files`, and each header through a source that includes it."""
    # The native flags take precedence, so only web/ is checked with the flags of the wasm build.
    flags = flags_by_source("wasm", env) | flags_by_source("native", env)
    own = [source for source in flags if not source.is_relative_to(BUILD)]

    sources = [file for file in files if file in own]
    unreached = set(files).difference(*map(closure, sources))
    for source in own:
        if unreached & closure(source):
            sources.append(source)
            unreached -= closure(source)
    for file in sorted(unreached):
        print(f"{file}: error: no part of the build uses this file")

    return check_sources({source: flags[source] for source in sources}, env) and not unreached
