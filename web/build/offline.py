"""Makes what a served page needs to be installed and to work with no network."""

import json
from collections.abc import Mapping

from web.build.cache import Files, read_folder
from web.build.tools import ROOT

PAGE_COLOUR = "#f6f5f0"


def icons() -> Files:
    """The app's icon, as PURPOSE-SIZE.png. A maskable one fills its square, for the system to crop."""
    return {
        f"icon-{name}": content for name, content in read_folder(ROOT / "web" / "offline" / "icons").items()
    }


def manifest(names: Mapping[str, str]) -> bytes:
    content = {
        "name": "gridwalk",
        "description": "Play, solve and make grid-walk puzzles.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "share_target": {
            "action": "shared-picture",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
        },
        "icons": [
            {
                "src": names[f"icon-{purpose}-{size}.png"],
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose in ("any", "maskable")
            for size in (192, 512)
        ],
    }
    return json.dumps(content, indent=2).encode()


def service_worker(script: str, pages: Mapping[str, str], names: Mapping[str, str]) -> bytes:
    """It carries its own pages, so that pages and files cannot come from different deployments."""
    files = [hashed for name, hashed in names.items() if name != "library.js"]
    release = json.dumps({"pages": pages, "files": files, "onDemand": names["library.js"]})
    return f"const RELEASE = {release};\n{script}".encode()
