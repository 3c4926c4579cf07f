"""Gathers the licences of all that the site ships, from the packages themselves where they have one."""

import json
import zipfile

from web.build.packages import NODE_MODULES, fetch_wheel
from web.build.tools import HERE

RULE = "=" * 79


def third_party_notices(bundled_packages: list[str]) -> str:
    wheel = fetch_wheel("micropip")
    micropip_version = wheel.name.split("-")[1]
    with zipfile.ZipFile(wheel) as micropip:
        mozilla_licence = micropip.read(f"micropip-{micropip_version}.dist-info/licenses/LICENSE").decode()
        packaging_licence = micropip.read("micropip/_vendored/packaging/LICENSE.BSD").decode()
    python_version = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]["python"]

    sections = {
        f"Pyodide {npm_version('pyodide')} and micropip {micropip_version}": (
            "Pyodide's JavaScript is bundled and minified into worker.*.js, and the Python of both is\n"
            "partly compiled to bytecode. Their sources are otherwise unmodified, and available at\n"
            "https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip.\n\n"
            + mozilla_licence
        ),
        "packaging, as part of micropip": packaging_licence,
        f"CPython {python_version}": kept_licence("cpython.txt"),
        "Software incorporated in CPython": kept_licence("cpython-incorporated.txt"),
        "Other software in Pyodide and micropip": kept_licence("other.txt"),
    }
    for package in bundled_packages:
        licence = next((NODE_MODULES / package).glob("LICEN[CS]E")).read_text(encoding="utf-8")
        sections[f"{package} {npm_version(package)}"] = licence
    body = "".join(f"\n{RULE}\n{title}\n{RULE}\n\n{text.rstrip()}\n" for title, text in sections.items())
    return "gridwalk is under the MIT licence (see LICENSE). This site also holds the following.\n" + body


def npm_version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])


def kept_licence(name: str) -> str:
    """A text that we keep ourselves, because Pyodide's package comes with none."""
    return (HERE / "licenses" / name).read_text(encoding="utf-8")
