"""Runs a command with Hangar's tools on the PATH: python3 -m tools.shell COMMAND [ARGUMENT...]"""

import sys
from pathlib import Path

from tools import toolchain
from tools.process import Failure, call, exit_with


def main() -> int:
    if len(sys.argv) < 2:
        raise Failure(__doc__)
    return call(sys.argv[1:], toolchain.environment(), Path.cwd())


if __name__ == "__main__":
    exit_with(main)
