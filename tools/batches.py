"""Groups C++ sources into unity batches, since headers take most of a source's compile time. As a
program, it prints the batches of the given files, one on each line."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path

BATCH = 8
UNNAMED_NAMESPACE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.MULTILINE | re.DOTALL)
DECLARED_NAME = re.compile(r"^(?!namespace|TEST_CASE)\w.*?(\w+)(?:[({;]| [={:])", re.MULTILINE)
LEAK = re.compile(r"^(#define|using enum|using namespace (?!std::))", re.MULTILINE)


def batches_of(sources: Sequence[Path]) -> list[list[Path]]:
    """Separates sources that seem to declare the same file-local name. A source with a macro or a
    `using` directive gets its own batch, since those would leak into the others."""
    alone: list[list[Path]] = []
    batches: list[tuple[list[Path], set[str]]] = []
    for source in sources:
        code = source.read_text()
        if LEAK.search(code):
            alone.append([source])
            continue
        names = set(DECLARED_NAME.findall("".join(UNNAMED_NAMESPACE.findall(code))))
        fitting = (each for each in batches if len(each[0]) < BATCH and not each[1] & names)
        batch = next(fitting, None)
        if batch is None:
            batches.append(batch := ([], set()))
        batch[0].append(source)
        batch[1].update(names)
    return [*alone, *(members for members, _ in batches)]


if __name__ == "__main__":
    for members in batches_of([Path(name) for name in sys.argv[1:]]):
        print(*members, sep="|")
