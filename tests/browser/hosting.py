"""Serves a folder on loopback, below a sub-path and with nothing above it, as GitHub Pages does."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/someone/gridwalk/"


class SubPathHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith(SUB_PATH):
            self.path = "/" + self.path.removeprefix(SUB_PATH)
            super().do_GET()
        else:
            self.send_error(404)

    def log_message(self, format, *args):
        """Keep the request log out of the test report."""


class UncachedHandler(SubPathHandler):
    """Once this has stopped, only a service worker can answer."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def hosted(folder, handler=SubPathHandler):
    """The folder's address. Afterwards nothing listens there."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
