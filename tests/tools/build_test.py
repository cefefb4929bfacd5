import io
import os
from unittest import mock

from fontTools.ttLib import TTFont
from workspace import WorkspaceTest

from tools import site
from tools.generate import fonts, icons, write_if_changed
from tools.lint import includes, tidy
from tools.paths import ROOT
from tools.process import Failure
from tools.testing import Tally, unit


class SiteTest(WorkspaceTest):
    def test_what_left_the_source_leaves_the_site(self):
        for name in ("old.js", "gone/deep/a.js", "now-a-file/a.js", "now-a-folder", "kept.js"):
            self.write(f"site/{name}", "before")
        source = self.write("source", "after!")
        names = ["kept.js", "now-a-file", "now-a-folder/a.js"]
        site.mirror(dict.fromkeys(names, source), self.folder / "site")

        found = site.files_under(self.folder / "site")
        self.assertEqual(sorted(found), names)
        self.assertEqual({path.read_text() for path in found.values()}, {"after!"})
        self.assertFalse((self.folder / "site/gone").exists())


class GenerateTest(WorkspaceTest):
    def test_an_unchanged_file_is_not_written_again(self):
        file = self.write("icons.hpp", "same")
        os.utime(file, (1, 1))
        write_if_changed(file, b"same")
        self.assertEqual(file.stat().st_mtime, 1)
        write_if_changed(file, b"other")
        self.assertEqual(file.read_bytes(), b"other")

    def test_icons_get_a_constant_and_a_class(self):
        found = icons.read_icons(self.write("icons.txt", "\ufeffplay\r\n\n folder-open \nplay"))
        self.assertEqual(list(found), ["folder-open", "play"])
        one = {"folder-open": 0xE247}
        self.assertIn(r'kFolderOpen = "\356\211\207";', icons.header(one))
        self.assertIn(r'.icon-folder-open::before { content: "\e247"; }', icons.style_sheet(one))

    def test_an_unknown_icon_is_reported_with_its_line_and_a_suggestion(self):
        with self.assertRaisesRegex(Failure, r"icons.txt:2: .*'foldr-open'.*folder-open"):
            icons.read_icons(self.write("icons.txt", "play\nfoldr-open\n"))

    def test_the_text_font_keeps_what_the_interface_writes(self):
        cut = fonts.cut(fonts.FACES["text.ttf"], fonts.subset.parse_unicodes(fonts.LETTERS))
        kept = set(map(chr, TTFont(io.BytesIO(cut)).getBestCmap()))
        self.assertEqual(set("Azéłжёї№…·°⌘→“”\u00d7\u2013\u2014") - kept, set())
        self.assertNotIn("Ω", kept)


class LayersTest(WorkspaceTest):
    def problems(self, path, include):
        return list(includes.layering_problems(path, f"// A file.\n#include {include}\n"))

    def test_a_layer_sees_what_it_uses_directly_or_through_another(self):
        for path, include in (
            ("src/render/a.cpp", '"core/math.hpp"'),
            ("src/render/passes/a.cpp", "<imstb_truetype.h>"),
            ("src/ui/a.cpp", "<imgui.h>"),
            ("tests/node/a_test.cpp", '"support/corpus.hpp"'),
            ("web/a.cpp", "<emscripten/bind.h>"),
        ):
            self.assertEqual(self.problems(path, include), [])

    def test_anything_else_is_reported_with_its_line(self):
        for path, include in (
            ("src/core/a.hpp", '"node/node.hpp"'),
            ("src/render/a.cpp", '"parkan/model/model.hpp"'),
            ("src/gpu/a.cpp", '"scene/scene.hpp"'),
            ("src/gpu/a.cpp", '"../scene/scene.hpp"'),
            ("src/editor/a.cpp", "<imgui.h>"),
            ("src/ui/a.cpp", "<GLES3/gl3.h>"),
            ("tests/parkan/a_test.cpp", '"assets/library.hpp"'),
        ):
            (problem,) = self.problems(path, include)
            self.assertIn(f"{path}:2: error", problem)


class TidyTest(WorkspaceTest):
    def test_a_pass_is_remembered_until_a_header_changes_and_a_failure_never(self):
        (self.folder / "cache").mkdir()
        source = self.write("src/a.cpp", '#include "a.hpp"\n')
        header = self.write("src/a.hpp", "int goodName();\n")
        self.write(".clang-tidy", (ROOT / ".clang-tidy").read_text())
        without_tools = {**os.environ, "PATH": str(self.folder)}

        self.assertTrue(tidy.check_sources({source: []}, os.environ))
        self.assertTrue(tidy.check_sources({source: []}, without_tools))
        header.write_text("int bad_name();\n")
        self.assertFalse(tidy.check_sources({source: []}, os.environ))
        self.assertFalse(tidy.check_sources({source: []}, os.environ))

    def test_sources_read_as_one_may_share_private_names_and_hide_no_fault(self):
        (self.folder / "cache").mkdir()
        self.write(".clang-tidy", (ROOT / ".clang-tidy").read_text())
        twins = {self.write(f"src/{name}.cpp", "static int count = 0;\n"): [] for name in "abc"}
        self.assertTrue(tidy.check_sources(twins, os.environ))
        apart = {self.write(f"src/{name}.cpp", f"int {name} = 0;\n"): [] for name in "xyz"}
        with mock.patch.object(tidy.subprocess, "run", wraps=tidy.subprocess.run) as run:
            self.assertTrue(tidy.check_sources(apart, os.environ))
        self.assertEqual(run.call_count, 1)
        first = self.write("src/d.cpp", "int bad_name();\n")
        second = self.write("src/e.cpp", "int goodName();\n")
        self.assertFalse(tidy.check_sources({first: [], second: []}, os.environ))


class TallyTest(WorkspaceTest):
    def tally(self, report, status):
        script = f"printf '{report}' > \"${{4#xml::out=}}\"; exit {status}"
        return unit.run_catch2("layer", [self.program("layer_test", script)], [], {})

    def test_cases_are_counted(self):
        report = '<OverallResultsCases successes="5" failures="2" />'
        self.assertEqual(str(self.tally(report, 42) + Tally(1, 0)), "6 passed, 2 failed")

    def test_a_crash_or_a_leak_at_exit_is_a_failure(self):
        self.assertEqual(self.tally("", 1), Tally(0, 1))
        report = '<OverallResultsCases successes="5" failures="0" />'
        self.assertEqual(self.tally(report, 1), Tally(5, 1))

    def test_a_mistyped_suite_is_refused_with_the_choices(self):
        with self.assertRaisesRegex(Failure, "no suite 'parkn'.*parkan"):
            unit.run(["core", "parkn"], {})
