"""Serves Hangar from this folder and opens it in your browser. Any web server would do as well."""

from pathlib import Path

from tools import serving
from tools.process import exit_with
from tools.server import Server


def main() -> int:
    options = serving.parser(__doc__).parse_args()
    with Server(Path(__file__).parent, options.port) as server:
        serving.serve(server, options)
    return 0


if __name__ == "__main__":
    exit_with(main)
