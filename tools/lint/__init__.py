"""The linters, type checkers and formatters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from tools.lint import includes, tidy
from tools.paths import ROOT, cache
from tools.process import Command, Environment, Failure, announce, call, capture

# The files that a tool reads: their path prefixes ("" for anywhere), and their suffixes.
Scope = tuple[tuple[str, ...], tuple[str, ...]]
Tool = Callable[[Sequence[Path], Environment], bool]

CPP: Scope = (("",), (".cpp", ".hpp"))
WEB: Scope = (("",), (".js", ".mjs", ".ts", ".css", ".html", ".json"))
PYTHON: Scope = (("",), (".py",))
WORKFLOWS: Scope = ((".github/workflows/",), (".yml",))
SHELL_SOURCE: Scope = (("shell/",), (".js", ".ts"))
PYTHON_SOURCE: Scope = (("tools/", "serve.py", "tests/run.py"), (".py",))


def on_files(*command: str) -> Tool:
    return lambda files, env: call([*command, *files], env) == 0


def on_project(command: Command) -> Tool:
    """For a type checker, which takes its list of files from its own settings."""
    return lambda _files, env: call(command, env) == 0


def check_layers(files: Sequence[Path], _env: Environment) -> bool:
    problems = [
        problem
        for file in files
        for problem in includes.layering_problems(
            file.relative_to(ROOT).as_posix(), file.read_text(errors="replace")
        )
    ]
    for problem in problems:
        print(problem)
    return not problems


BIOME = ("biome", "check", "--no-errors-on-unmatched", "--max-diagnostics=none")
LINTERS: Sequence[tuple[str, Scope, Tool]] = (
    ("layers", CPP, check_layers),
    ("clang-format", CPP, on_files("clang-format", "--dry-run", "--Werror", "--ferror-limit=1")),
    ("Biome", WEB, on_files(*BIOME, "--error-on-warnings")),
    ("tsc", SHELL_SOURCE, on_project(["tsc"])),
    ("Ruff", PYTHON, on_files("ruff", "check", "--quiet")),
    ("Ruff format", PYTHON, on_files("ruff", "format", "--quiet", "--diff")),
    ("mypy", PYTHON_SOURCE, on_project(["mypy", "--cache-dir", cache() / "mypy"])),
    ("actionlint", WORKFLOWS, on_files("actionlint")),
    ("clang-tidy", CPP, tidy.check),
)
FORMATTERS: Sequence[tuple[str, Scope, Tool]] = (
    ("clang-format", CPP, on_files("clang-format", "-i")),
    ("Biome", WEB, on_files(*BIOME, "--write", "--linter-enabled=false")),
    ("Ruff imports", PYTHON, on_files("ruff", "check", "--quiet", "--select=I", "--fix")),
    ("Ruff format", PYTHON, on_files("ruff", "format", "--quiet")),
)


def project_files(paths: Sequence[str]) -> list[str]:
    """The files under `paths`, or in the whole project, that are neither ignored nor test data."""
    for path in paths:
        if not Path(path).exists():
            raise Failure(f"There is no file or folder {path}.")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"]
    chosen = [Path(path).resolve() for path in paths] or [ROOT]
    data = [f":!tests/corpus/{name}" for name in ("calibration", "damaged", "findings", "scenes")]
    names = capture([*listing, *chosen, *data]).split("\0")
    return sorted({name for name in names if (ROOT / name).is_file()})


def run_all(
    tools: Sequence[tuple[str, Scope, Tool]], paths: Sequence[str], env: Environment
) -> bool:
    names = project_files(paths)
    failed = []
    for title, (places, endings), tool in tools:
        files = [
            ROOT / name for name in names if name.startswith(places) and name.endswith(endings)
        ]
        if files:
            announce(title)
            if not tool(files, env):
                failed.append(title)
    print(f"Problems found by: {', '.join(failed)}" if failed else "No problems found")
    return not failed


def check(paths: Sequence[str], env: Environment) -> bool:
    return run_all(LINTERS, paths, env)


def apply_formatters(paths: Sequence[str], env: Environment) -> bool:
    return run_all(FORMATTERS, paths, env)
