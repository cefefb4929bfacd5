"""The command line that the repository's serve.py and the package's have in common."""

from __future__ import annotations

import argparse
import threading
import webbrowser

from tools.server import Server

DEFAULT_PORT = 8000


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a port number from 0 to 65535")
    return int(text)


def parser(description: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port to serve on (default {DEFAULT_PORT}; 0 takes any free one)",
    )
    made.add_argument("--no-open", action="store_true", help="do not open a browser")
    return made


def serve(server: Server, options: argparse.Namespace) -> None:
    print(f"Hangar is at {server.url} (Ctrl+C stops it)", flush=True)
    if not options.no_open:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    server.serve_forever()
