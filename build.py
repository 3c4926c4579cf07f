"""Build the gridwalk page: a folder that works by double-click and on any static host."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

from web.build.server import DEFAULT_PORT, open_server
from web.build.site import build_site, parse_site_url
from web.build.tools import ROOT, BuildError


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", action="store_true", help="open the page in your browser")
    parser.add_argument("--serve", action="store_true", help="serve the page to this computer until Ctrl-C")
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="for --serve; 0 takes any (default: %(default)s)"
    )
    parser.add_argument("--site-url", default="", metavar="URL", help="the public address, for shared links")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where to build (default: dist)"
    )
    return parser.parse_args()


def open_in_browser(address: str) -> None:
    if not webbrowser.open(address):
        print(f"Found no browser to start. Open {address} in yours.", flush=True)


def run(arguments: argparse.Namespace) -> None:
    site_url = parse_site_url(arguments.site_url)
    folder = arguments.out.resolve()
    if not arguments.serve:
        page = build_site(folder, site_url)
        if arguments.open:
            open_in_browser(page.as_uri())
        return

    # Take the port first, so that a busy one is reported before the wait for the build.
    with open_server(folder, arguments.port) as server:
        build_site(folder, site_url)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {address} until you press Ctrl-C.", flush=True)
        if arguments.open:
            open_in_browser(address)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (BuildError, OSError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
