#!/usr/bin/env python3
"""Installs what is missing, builds Hangar and opens it in your browser."""

from __future__ import annotations

import argparse
import threading
import webbrowser

from tools import toolchain
from tools.build import build_site
from tools.paths import SITE
from tools.process import exit_with
from tools.server import Server

DEFAULT_PORT = 8000


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a port number from 0 to 65535")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port to serve on (default {DEFAULT_PORT}; 0 takes any free one)",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--build-only", action="store_true", help="build the site and stop")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    if options.build_only:
        print(f"The site is in {build_site(toolchain.environment())}")
        return 0

    # The port comes first, so that a busy one is reported before a long build.
    with Server(SITE, options.port) as server:
        build_site(toolchain.environment())
        print(f"Hangar is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    return 0


if __name__ == "__main__":
    exit_with(main)
