"""Puts the site together, and writes it to its folder."""

import hashlib
import json
import re
from html import escape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from web.build import offline
from web.build.cache import Files, write_folder
from web.build.notices import third_party_notices
from web.build.packages import install_node_packages
from web.build.payloads import build_payloads, library_script
from web.build.tools import HERE, ROOT, BuildError, find_node, run

# Only a built index.html has this tag, so it tells an earlier build from somebody's own folder.
BUILD_MARK = '<meta name="generator" content="gridwalk">'
HASHED_NAME = re.compile(
    r"(app|runtime|solver|worker|library|(part|table|icon)-[\w-]+)\.[0-9a-f]{12}\.(js|css|png)"
)
PREVIEW = "preview.png"  # for sites that show a link; a visitor never downloads it
UNBUILT_NOTICE = re.compile(r" *<!-- unbuilt -->.*<!-- /unbuilt -->\n", re.DOTALL)


def parse_site_url(text: str) -> str:
    """The address to which a link's fragment can be added, or "" for none."""
    if not text:
        return ""
    try:
        parts = urlsplit(text)
        is_public = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        is_valid = is_public and parts.username is None and not re.search(r'[\s?#"<>\\]', text)
    except ValueError:
        is_valid = False
    if not is_valid:
        raise BuildError(
            "--site-url must be a web address with no login, query or fragment, "
            f"such as https://example.org/gridwalk/, not {text!r}."
        )
    return text if parts.path.endswith(("/", ".html")) else text + "/"


def build_site(folder: Path, site_url: str, strings_under: Path = ROOT / "web") -> Path:
    """Build into `folder`, and return the path of the page."""
    check_folder(folder)
    node = find_node()
    install_node_packages()
    tables = [*strings_under.glob("locales/??.js"), *strings_under.glob("puzzles/*/strings/*.js")]
    translations = sorted(path for path in tables if path.stem != "en")
    command: list[str | Path] = [node, HERE / "bundle.mjs", site_url, *translations]
    bundles = json.loads(run("bundle the page", command))
    runtime, solver = build_payloads()
    loaded_late = {
        "runtime.js": runtime,
        "solver.js": solver,
        "library.js": library_script(),
        "worker.js": bundles["worker"].encode(),
        **{f"{name}.js": script.encode() for name, script in bundles["late"].items()},
    }
    assets = {
        "app.js": bundles["script"].encode(),
        "app.css": bundles["style"].encode(),
        **loaded_late,
        **offline.icons(),
    }
    names = {name: hashed_name(name, content) for name, content in assets.items()}
    page = render_index(names, loaded_late, site_url)
    pages = {"index.html": page, "embed.html": page.replace('id="app"', 'id="app" data-embed="yes"')}
    files = {
        # First, so that an interrupted build is marked too.
        **{name: html.encode() for name, html in pages.items()},
        **{names[name]: content for name, content in assets.items()},
        "manifest.json": offline.manifest(names),
        "service-worker.js": offline.service_worker(bundles["serviceWorker"], pages, names),
        **({PREVIEW: (ROOT / "web" / PREVIEW).read_bytes()} if site_url else {}),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
        "THIRD-PARTY-NOTICES.txt": third_party_notices(bundles["packages"]).encode(),
    }
    replace_build(folder, files)
    print(f"Built {folder / 'index.html'}", flush=True)
    return folder / "index.html"


def hashed_name(name: str, content: bytes) -> str:
    """The service worker checks each file against the hash in its name."""
    return name.replace(".", f".{hashlib.sha256(content).hexdigest()[:12]}.")


def render_index(names: dict[str, str], loaded_late: Files, site_url: str) -> str:
    # A link's preview can show only a picture that has a full address.
    picture = site_url and escape(urljoin(site_url, PREVIEW))
    tags = [
        BUILD_MARK,
        *([f'<meta property="og:image" content="{picture}">'] if picture else []),
        *(_late_tag(name, names[name], len(content)) for name, content in loaded_late.items()),
        f'<link rel="apple-touch-icon" href="{names["icon-maskable-192.png"]}">',
        f'<link rel="stylesheet" href="{names["app.css"]}">',
        f'<script defer src="{names["app.js"]}"></script>',
    ]
    source = (ROOT / "web" / "index.html").read_text(encoding="utf-8")
    return UNBUILT_NOTICE.sub("", source).replace("<!-- built files -->", "\n    ".join(tags))


def _late_tag(name: str, hashed: str, size: int) -> str:
    """A size lets the page show how far a long download has come."""
    progress = f' data-size="{size}"' if name in ("runtime.js", "solver.js", "library.js") else ""
    return f'<meta name="gridwalk-{Path(name).stem}" content="{hashed}"{progress}>'


def check_folder(folder: Path) -> None:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    index = folder / "index.html"
    if not (index.is_file() and BUILD_MARK.encode() in index.read_bytes()):
        raise BuildError(
            f"{folder} exists and is not an earlier build, so it was left alone. "
            "Name a new or empty folder with --out."
        )


def replace_build(folder: Path, files: Files) -> None:
    """Write the files and remove those of earlier builds. Others, such as a CNAME, stay."""
    write_folder(folder, files)
    for path in folder.iterdir():
        if HASHED_NAME.fullmatch(path.name) and path.name not in files:
            path.unlink()
