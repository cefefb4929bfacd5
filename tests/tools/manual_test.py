import os
import re
from urllib.parse import unquote

from workspace import WorkspaceTest

from tools import manual
from tools.paths import ROOT


class ManualTest(WorkspaceTest):
    def test_every_link_and_every_panel_leads_somewhere(self):
        files = manual.write(self.folder, os.environ)
        pages = {name: path.read_text() for name, path in files.items() if name.endswith(".html")}
        links = {
            (name, name + target if target.startswith("#") else target)
            for name, page in pages.items()
            for target in re.findall(r'(?:href|src)="(?!\.\./)([^":]+)"', page)
        }
        for source in ROOT.glob("src/ui/*/*_panel.cpp"):
            stem, heading = re.search(
                r': Panel\([^)]*"([\w-]+)(#[\w-]+)?"\)', source.read_text()
            ).groups("")
            links.add((source.name, f"{stem}.html{heading}"))

        def leads_somewhere(target):
            name, _, anchor = unquote(target).partition("#")
            return name in files and (not anchor or f'id="{anchor}"' in pages[name])

        self.assertEqual([link for link in sorted(links) if not leads_somewhere(link[1])], [])

    def test_every_file_that_the_documentation_links_to_is_there(self):
        missing = [
            (source.name, path)
            for source in manual.pages()
            for path in re.findall(r"\]\(([^):#]+)[)#]", source.read_text())
            if not (source.parent / path).exists()
        ]
        self.assertEqual(missing, [])
