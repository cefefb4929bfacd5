"""Turns the Markdown of the documentation into the pages that ship with the site."""

from __future__ import annotations

import html
import re
from pathlib import Path

from tools.paths import ROOT
from tools.process import Environment, capture

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="../logo.svg">
<link rel="stylesheet" href="../manual.css">
<nav><a href="index.html"><img src="../logo.svg" alt="" width="20" height="20">Hangar</a></nav>
<main>
{body}</main>
</html>
"""


def pages() -> dict[Path, str]:
    """The manual's file name for each Markdown source."""
    others = (ROOT / f"{name}.md" for name in ("CHANGELOG", "CONTRIBUTING", "NOTICE"))
    named = {path: f"{path.stem.lower()}.html" for path in (*ROOT.glob("docs/*.md"), *others)}
    return {ROOT / "README.md": "index.html", **named}


def text_of(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", markup))


def with_anchor(heading: re.Match[str]) -> str:
    """Gives a heading the same anchor as GitHub does, so that a link works in both places."""
    anchor = re.sub(r"[^\w -]", "", text_of(heading[2]).lower()).replace(" ", "-")
    return f'<h{heading[1]} id="{anchor}">{heading[2]}</h{heading[1]}>'


def page_of(source: Path, names: dict[Path, str], env: Environment) -> str:
    def relinked(link: re.Match[str]) -> str:
        """Points a link at its manual page. A link to source code, which the site lacks, becomes
        plain text."""
        path, anchor, words = link.groups("")
        name = names.get((source.parent / path).resolve())
        return f'<a href="{name}{anchor}">{words}</a>' if name else words

    body = capture(["marked", "--input", source], env)
    body = re.sub(r"<h(\d)>(.*)</h\1>", with_anchor, body)
    body = re.sub(r'(?s)<a href="([^":#]+)(#[^"]*)?">(.*?)</a>', relinked, body)
    body = body.replace('<img src="docs/', '<img src="')
    title = html.escape(text_of(body.partition("\n")[0]))
    return PAGE.format(language="ru" if source.stem == "ru" else "en", title=title, body=body)


def write(folder: Path, env: Environment) -> dict[str, Path]:
    """Writes the manual's pages, and returns all its files by name."""
    folder.mkdir(parents=True, exist_ok=True)
    names = pages()
    for source, name in names.items():
        (folder / name).write_text(page_of(source, names, env), encoding="utf-8")
    pictures = {path.name: path for path in ROOT.glob("docs/*") if path.suffix != ".md"}
    return {**pictures, **{name: folder / name for name in names.values()}}
