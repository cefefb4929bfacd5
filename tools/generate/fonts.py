"""Cuts the fonts down to the letters that Hangar shows."""

import io
import logging
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset

from tools.generate import write_if_changed
from tools.paths import NODE_MODULES

INTER = NODE_MODULES / "@expo-google-fonts/inter"
MONO = NODE_MODULES / "@expo-google-fonts/jetbrains-mono"
FACES = {
    "text.ttf": INTER / "400Regular/Inter_400Regular.ttf",
    "bold.ttf": INTER / "600SemiBold/Inter_600SemiBold.ttf",
    "code.ttf": MONO / "400Regular/JetBrainsMono_400Regular.ttf",
}
LETTERS = (
    "20-7E,A0-17F,"  # Latin, with Latin-1 and Extended-A
    "400-45F,490-491,2116,"  # Cyrillic and the numero sign: all of Windows-1251
    "2010-2027,2030,2032-2033,2039-203A,20AC,2122,"  # punctuation
    "2190-2195,2212,221E,2248,2260,2264-2265,"  # arrows and mathematics
    "21E7,2303,2318,2325,232B,23CE,2713,FFFD"  # keys, a tick and the replacement character
)


def cut(source: Path, code_points: Iterable[int]) -> bytes:
    """The font with only these characters, kerning, tabular figures and its licence."""
    logging.disable(logging.WARNING)  # The warnings are about tables that we drop.
    options = subset.Options(hinting=False, layout_features=["kern", "tnum"], name_IDs=["*"])
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    output = io.BytesIO()
    subset.save_font(font, output, options)
    return output.getvalue()


def main(folder: Path) -> None:
    for name, source in FACES.items():
        write_if_changed(folder / "fonts" / name, cut(source, subset.parse_unicodes(LETTERS)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
