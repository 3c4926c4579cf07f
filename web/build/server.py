"""Serves a build to this computer alone."""

import errno
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.build.tools import BuildError

DEFAULT_PORT = 8000


class Server(ThreadingHTTPServer):
    # On Windows, reuse would let us bind a port on which another program listens.
    allow_reuse_address = os.name != "nt"


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A reload shows the latest build.
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Log only errors."""


def open_server(folder: Path, port: int) -> Server:
    if not 0 <= port <= 65535:
        raise BuildError(f"--port must be from 0 to 65535, not {port}.")
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise BuildError(f"port {port} {problem}. Choose another with --port.") from error
