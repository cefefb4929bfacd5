"""Runs tests/tools, and writes how many passed and failed to the file it is given."""

import sys
import unittest
from pathlib import Path

from tools.paths import ROOT

if __name__ == "__main__":
    tests = unittest.defaultTestLoader.discover(str(ROOT / "tests/tools"), "*_test.py")
    result = unittest.TextTestRunner(buffer=True).run(tests)
    # Several subtests of one test may fail.
    failed = len({getattr(test, "test_case", test) for test, _ in result.failures + result.errors})
    Path(sys.argv[1]).write_text(f"{result.testsRun - failed} {failed}")
