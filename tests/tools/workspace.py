import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock


class WorkspaceTest(unittest.TestCase):
    """Gives each test an empty folder, with a cache of its own inside."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.enterContext(mock.patch.dict(os.environ, HANGAR_CACHE=str(self.folder / "cache")))

    def write(self, name, text=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def program(self, name, script):
        path = self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path
