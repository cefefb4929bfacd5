"""Scripts that CMake runs to make files. Each takes the output folder as its first argument."""

from pathlib import Path


def write_if_changed(path: Path, content: bytes) -> None:
    """Leaves an unchanged file's timestamp alone, so that its dependents are not rebuilt."""
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def string_literal(content: bytes) -> str:
    """Any bytes, as a C++ string literal."""
    return '"' + "".join(f"\\{byte:o}" for byte in content) + '"'
