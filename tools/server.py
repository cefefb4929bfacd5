"""Serves one folder, on localhost only."""

from __future__ import annotations

import errno
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import unquote

from tools.process import Failure

HOST = "127.0.0.1"

# Python's own table depends on the machine, and a module served with the wrong type does not run.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        try:
            file = self.server.file_at(self.path)
            content = file.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        kind = CONTENT_TYPES.get(file.suffix.lower(), "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # A reload always shows the latest build.
        self.send_header("X-Content-Type-Options", "nosniff")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Turns off the log line for each request."""


class Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        """Binds the port at once. Port 0 means any free one."""
        self.folder = folder.resolve()
        try:
            super().__init__((HOST, port), Handler)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "is in use by another program" if busy else f"is refused ({error.strerror})"
            raise Failure(f"Port {port} {cause}. Choose another with --port N.") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def file_at(self, target: str) -> Path:
        """Raises ValueError for a path outside the folder, including one reached by a symlink."""
        path = unquote(target.partition("?")[0])
        if path.endswith("/"):
            path += "index.html"
        file = (self.folder / path.lstrip("/")).resolve()
        if not file.is_relative_to(self.folder):
            raise ValueError(f"{target} is outside the site")
        return file

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser drops its connections when a tab closes or reloads.
        error = sys.exc_info()[1]
        if not isinstance(error, ConnectionError):
            print(f"A request failed: {error!r}", file=sys.stderr)


@contextmanager
def running(folder: Path) -> Iterator[str]:
    """Serves `folder` in the background on a free port, and yields its URL."""
    with Server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
