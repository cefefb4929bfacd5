#!/usr/bin/env python3
"""Installs what is missing, builds Hangar and opens it in your browser."""

from __future__ import annotations

import argparse

from tools import package, serving, toolchain
from tools.build import build_site
from tools.paths import SITE
from tools.process import exit_with
from tools.server import Server


def parse_arguments() -> argparse.Namespace:
    parser = serving.parser(__doc__)
    parser.add_argument("--build-only", action="store_true", help="build the site and stop")
    parser.add_argument("--package", action="store_true", help="write the site as a zip and stop")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    if options.package:
        print(f"The package is {package.write(build_site(toolchain.environment()))}")
    elif options.build_only:
        print(f"The site is in {build_site(toolchain.environment())}")
    else:
        # The port comes first, so that a busy one is reported before a long build.
        with Server(SITE, options.port) as server:
            build_site(toolchain.environment())
            serving.serve(server, options)
    return 0


if __name__ == "__main__":
    exit_with(main)
