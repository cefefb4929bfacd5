import ast
import os
import re
import string
import unittest
from html.parser import HTMLParser

from tools.paths import ROOT
from tools.site import catalogue_of

LITERALS = r"""((?:"(?:[^"\\\n]|\\.)*"\s*)+|'[^'\n]*')"""
MARKED = re.compile(rf"(?:\btr\(|\btranslat(?:able|ed)\(|\bfail\([^,;]*,|\.help =)\s*{LITERALS}")
COUNTED = re.compile(r'\bcounted\((?:[^,()]|\((?:[^()]|\([^()]*\))*\))*,\s*("[^"]*")')


def found(pattern):
    sources = (*ROOT.glob("src/**/*.[ch]pp"), *ROOT.glob("shell/**/*.js"))
    literals = {match for source in sources for match in pattern.findall(source.read_text())}
    return {ast.literal_eval(f"({literal})") for literal in literals}


def has_words(message):
    return re.search("[A-Za-z]{2}", re.sub(r"\{[^}]*\}", "", message))


class Markup(HTMLParser):
    def __init__(self):
        super().__init__()
        self.words = set()

    def handle_starttag(self, tag, attrs):
        self.words |= {
            value for name, value in attrs if name in ("title", "aria-label", "data-hint")
        }

    def handle_data(self, data):
        if self.lasttag != "noscript":
            self.words.add(data)


def placeholders(message):
    fields = [field[1:3] for field in string.Formatter().parse(message) if field[1] is not None]
    numbered = {bool(number) for number, _ in fields}
    return len(numbered), {(int(number or at), spec) for at, (number, spec) in enumerate(fields)}


class CatalogueTest(unittest.TestCase):
    """The words of commands and properties are checked natively, in tests/ui/language_test.cpp."""

    @classmethod
    def setUpClass(cls):
        cls.russian = catalogue_of(ROOT / "assets/languages/ru.po", os.environ)

    def test_all_words_of_the_sources_and_the_page_are_translated(self):
        page = Markup()
        page.feed((ROOT / "shell/index.html").read_text())
        wanted = set(filter(has_words, found(MARKED) | page.words))
        self.assertGreater(len(wanted), 1000)
        self.assertEqual(sorted(wanted - self.russian["messages"].keys()), [])

    def test_each_counted_noun_has_three_forms(self):
        nouns = self.russian["nouns"]
        self.assertIn("file", found(COUNTED))
        self.assertEqual([noun for noun in found(COUNTED) if len(nouns.get(noun, [])) != 3], [])

    def test_a_translation_takes_the_arguments_of_its_original(self):
        pairs = [
            pair for pair in self.russian["messages"].items() if re.search(r"\{[\d:}]", pair[0])
        ]
        self.assertEqual(
            [one for one, other in pairs if placeholders(one) != placeholders(other)], []
        )
