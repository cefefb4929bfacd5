"""Turns the names in assets/icons.txt into a font, a C++ header and a style sheet."""

import difflib
import json
import sys
from pathlib import Path

from tools.generate import string_literal, write_if_changed
from tools.generate.fonts import cut
from tools.paths import NODE_MODULES, ROOT
from tools.process import Failure, exit_with

LUCIDE = NODE_MODULES / "lucide-static/font"

HEADER = """\
// Generated from assets/icons.txt.
#pragma once

#include <string_view>
#include <utility>

namespace hangar::ui::icon {{

{constants}

/// The icon with this Lucide name, or "" when assets/icons.txt does not list it.
constexpr const char* named(std::string_view lucideName) {{
  static constexpr std::pair<std::string_view, const char*> kAll[] = {{
{entries}
  }};
  for (const auto& [name, glyph] : kAll) {{
    if (name == lucideName) return glyph;
  }}
  return "";
}}

}}  // namespace hangar::ui::icon
"""

STYLE_SHEET = """\
/* Generated from assets/icons.txt. */
.icon { display: inline-block; font: 1em / 1 "Hangar Icons"; }
"""


def read_icons(listing: Path) -> dict[str, int]:
    """The code point of each name in `listing`."""
    known: dict[str, int] = json.loads((LUCIDE / "codepoints.json").read_bytes())
    icons = {}
    for number, line in enumerate(listing.read_text(encoding="utf-8-sig").splitlines(), 1):
        if name := line.strip():
            if name not in known:
                similar = ", ".join(difflib.get_close_matches(name, known))
                hint = f" (similar: {similar})" if similar else ""
                raise Failure(f"{listing}:{number}: error: Lucide has no icon '{name}'{hint}")
            icons[name] = known[name]
    return dict(sorted(icons.items()))


def constant(name: str) -> str:
    return "k" + "".join(word.capitalize() for word in name.split("-"))


def header(icons: dict[str, int]) -> str:
    return HEADER.format(
        constants="\n".join(
            f"inline constexpr const char* {constant(name)} = {string_literal(chr(code).encode())};"
            for name, code in icons.items()
        ),
        entries="\n".join(f'      {{"{name}", {constant(name)}}},' for name in icons),
    )


def style_sheet(icons: dict[str, int]) -> str:
    return STYLE_SHEET + "".join(
        f'.icon-{name}::before {{ content: "\\{code:x}"; }}\n' for name, code in icons.items()
    )


def main() -> int:
    folder = Path(sys.argv[1])
    icons = read_icons(ROOT / "assets/icons.txt")
    write_if_changed(folder / "fonts/icons.ttf", cut(LUCIDE / "lucide.ttf", icons.values()))
    write_if_changed(folder / "fonts/icons.css", style_sheet(icons).encode())
    write_if_changed(folder / "include/ui/icons.hpp", header(icons).encode())
    return 0


if __name__ == "__main__":
    exit_with(main)
