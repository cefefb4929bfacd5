import io
import os
import queue
import socket
import subprocess
import sys
from contextlib import closing, redirect_stdout
from http.client import HTTPConnection
from unittest import mock
from urllib.parse import urlsplit

from workspace import WorkspaceTest

import serve
from tools import server, site
from tools.paths import ROOT


def request(url, target, method="GET"):
    """Sends `target` as it is, without the tidying that a browser would do."""
    with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        connection.request(method, target)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


class ServerTest(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.write("site/index.html", "page")
        self.url = self.enterContext(server.running(self.folder / "site"))

    def test_listens_on_loopback(self):
        with server.Server(self.folder, 0) as started:
            self.assertEqual(started.socket.getsockname()[0], "127.0.0.1")

    def test_serves_the_index_at_the_top(self):
        for target in ("/", "/?scene=1", "/index.html"):
            self.assertEqual(request(self.url, target)[::2], (200, b"page"))

    def test_gives_the_types_that_browsers_insist_on(self):
        types = {
            "a.html": "text/html",
            "a.js": "text/javascript",
            "a.wasm": "application/wasm",
            "a.css": "text/css",
            "a.svg": "image/svg+xml",
            "a.ttf": "font/ttf",
            "a.RLB": "application/octet-stream",
        }
        for name, expected in types.items():
            self.write(f"site/{name}")
            self.assertEqual(request(self.url, f"/{name}")[1].get_content_type(), expected)

    def test_decodes_names(self):
        self.write("site/demo/my ёж.msh", "model")
        self.assertEqual(request(self.url, "/demo/my%20%D1%91%D0%B6.msh")[2], b"model")

    def test_head_gives_the_length_and_keeps_the_connection_usable(self):
        with closing(HTTPConnection(urlsplit(self.url).netloc)) as connection:
            for method, body in (("HEAD", b""), ("GET", b"page")):
                connection.request(method, "/")
                response = connection.getresponse()
                self.assertEqual((response.headers["Content-Length"], response.read()), ("4", body))

    def test_a_rebuild_is_seen_at_once_and_nothing_is_cached(self):
        self.assertEqual(request(self.url, "/")[1]["Cache-Control"], "no-store")
        site.mirror({"index.html": self.write("new.html", "PAGE")}, self.folder / "site")
        self.assertEqual(request(self.url, "/")[2], b"PAGE")

    def test_missing_files_folders_and_impossible_names_are_not_found(self):
        self.write("site/demo/a.rlb")
        for target in ("/nothing.js", "/demo", "/demo/", "/%00", "/%ff", "/" + "a" * 5000):
            self.assertEqual(request(self.url, target)[0], 404, target)

    def test_nothing_outside_the_site_is_served(self):
        outside = self.write("site-notes/private.txt", "private")
        (self.folder / "site/link").symlink_to(outside.parent)
        for target in (
            "/../site-notes/private.txt",
            "/%2e%2e%2fsite-notes/private.txt",
            "/link/private.txt",
            f"/{outside}",
            f"/%2f{outside}",
        ):
            self.assertEqual(request(self.url, target)[0], 404, target)


class CommandTest(WorkspaceTest):
    def fails_with(self, *arguments):
        """What serve.py says on a machine that has no package manager."""
        env = {"PATH": str(self.folder), "HANGAR_CACHE": os.environ["HANGAR_CACHE"]}
        command = [sys.executable, ROOT / "serve.py", *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        self.assertNotEqual(done.returncode, 0)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_a_busy_port_is_reported_before_anything_is_installed(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            message = self.fails_with("--no-open", "--port", str(port))
        self.assertIn(f"Port {port} is in use", message)
        self.assertIn("--port", message)

    def test_an_impossible_port_is_refused(self):
        for port in ("65536", "-1", "eighty"):
            self.assertIn("is not a port number", self.fails_with("--port", port))

    def test_a_missing_package_manager_is_explained_in_two_lines(self):
        message = self.fails_with("--build-only")
        self.assertIn("micromamba", message)
        self.assertEqual(len(message.splitlines()), 2)

    def run_main(self, *arguments):
        """Runs serve.py with the build and the browser replaced, and without its endless loop."""
        self.opened = queue.SimpleQueue()
        self.enterContext(mock.patch("sys.argv", ["serve.py", *arguments]))
        self.enterContext(mock.patch("tools.toolchain.environment"))
        self.enterContext(mock.patch("webbrowser.open", self.opened.put))
        self.build = self.enterContext(mock.patch("serve.build_site", return_value="the/site"))
        self.loop = self.enterContext(mock.patch.object(server.Server, "serve_forever"))
        with redirect_stdout(io.StringIO()) as output:
            self.assertEqual(serve.main(), 0)
        self.build.assert_called_once()
        return output.getvalue()

    def test_it_builds_prints_the_url_opens_it_and_serves(self):
        output = self.run_main("--port", "0")
        url = self.opened.get(timeout=60)
        self.assertRegex(url, r"^http://127\.0\.0\.1:[1-9]\d*/$")
        self.assertIn(url, output)
        self.loop.assert_called_once()

    def test_no_open_serves_without_a_browser(self):
        with mock.patch("threading.Thread") as thread:
            self.run_main("--port", "0", "--no-open")
        thread.assert_not_called()
        self.assertTrue(self.opened.empty())
        self.loop.assert_called_once()

    def test_build_only_names_the_site_and_does_not_serve(self):
        self.assertIn("the/site", self.run_main("--build-only"))
        self.loop.assert_not_called()
