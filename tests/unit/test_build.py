"""build.py: what it makes, what it leaves alone, and what it says when it cannot go on."""

import gzip
import json
import os
import re
import socket
import struct
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

import pytest

from tests import run as runner
from web.build import cache, tools
from web.build.cache import read_folder
from web.build.site import parse_site_url
from web.build.tools import ROOT, BuildError

BUILD = [sys.executable, str(ROOT / "build.py")]
SITE_URL = "https://example.org/puzzles/"
posix_only = pytest.mark.skipif(os.name == "nt", reason="stands in for a program with a shell script")


def build(folder: Path, *options: str, **env: str) -> subprocess.CompletedProcess[str]:
    command = [*BUILD, "--out", str(folder), *options]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, check=False)


def refusal(process: subprocess.CompletedProcess[str]) -> str:
    assert process.returncode == 1
    assert "Traceback" not in process.stderr
    return process.stderr


def write_script(path: Path, line: str) -> None:
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.fixture(scope="module")
def site(tmp_path_factory: pytest.TempPathFactory) -> dict[str, bytes]:
    folder = tmp_path_factory.mktemp("site")
    process = build(folder, "--site-url", SITE_URL)
    assert process.returncode == 0, process.stderr
    return read_folder(folder)


def test_the_page_names_every_asset_by_a_relative_hashed_name(site: dict[str, bytes]) -> None:
    text = (site["index.html"] + site["manifest.json"]).decode()
    named = set(re.findall(r'"([\w-]+\.[0-9a-f]{12}\.\w+)"', text))
    fixed = {
        "index.html",
        "manifest.json",
        "service-worker.js",
        "LICENSE",
        "embed.html",
        "preview.png",
        "THIRD-PARTY-NOTICES.txt",
    }
    assert f'"og:image" content="{SITE_URL}preview.png"' in text
    assert set(site) == named | fixed


def test_the_page_needs_at_most_200_kb(site: dict[str, bytes]) -> None:
    needed = re.findall(
        r'<(?:script[^>]* src|link rel="stylesheet" href)="(.+?)"', site["index.html"].decode()
    )
    assert sorted(Path(name).suffix for name in needed) == [".css", ".js"]
    assert sum(len(gzip.compress(site[name], compresslevel=6)) for name in ["index.html", *needed]) <= 200_000


def test_a_first_visit_downloads_at_most_5_6_mb(site: dict[str, bytes]) -> None:
    site = {
        name: content
        for name, content in site.items()
        if not name.startswith(("preview.", "library.", "THIRD-"))
    }
    assert sum(len(gzip.compress(content, compresslevel=6)) for content in site.values()) <= 5_600_000


def test_the_address_of_the_worker_stays_well_under_the_2_mib_that_chromium_allows(
    site: dict[str, bytes],
) -> None:
    (script,) = (content for name, content in site.items() if name.startswith("worker."))
    assert len(urllib.parse.quote(script, safe="!*'()")) <= 1_600_000  # more is escaped here than in the page


def test_the_icons_have_the_sizes_that_the_manifest_gives(site: dict[str, bytes]) -> None:
    icons = json.loads(site["manifest.json"])["icons"]
    assert len({(icon["purpose"], icon["sizes"]) for icon in icons}) == 4
    for icon in icons:
        signature, width, height = struct.unpack_from(">4s12xII", site[icon["src"]])
        assert (signature, f"{width}x{height}") == (b"\x89PNG", icon["sizes"])


def test_the_site_address_reaches_the_page(site: dict[str, bytes]) -> None:
    (script,) = (content for name, content in site.items() if re.fullmatch(r"app\..*\.js", name))
    assert SITE_URL.encode() in script


def test_the_notices_cover_what_is_shipped(site: dict[str, bytes]) -> None:
    notices = site["THIRD-PARTY-NOTICES.txt"].decode()
    headings = " ".join(re.findall(r"(?m)^={79}\n(.+)\n={79}$", notices))
    for name in ("Pyodide", "micropip", "CPython", "preact", "@preact/signals", "lucide"):
        assert name in headings
    assert "Mozilla Public License Version 2.0" in notices
    for part_of_pyodide in ("hiwire", "musl", "Zstandard", "MiniLZ4", "error-stack-parser"):
        assert part_of_pyodide in notices


def test_a_rebuild_replaces_only_its_own_files(site: dict[str, bytes], tmp_path: Path) -> None:
    own = {"CNAME": b"example.org"}
    cache.write_folder(tmp_path, site | own | {"app.0123456789ab.js": b"", "table-eo.0123456789ab.js": b""})
    assert build(tmp_path, "--site-url", SITE_URL).returncode == 0
    assert read_folder(tmp_path) == site | own


@pytest.mark.parametrize("name", ["notes.txt", "index.html"])
def test_a_folder_that_is_no_build_is_left_alone(tmp_path: Path, name: str) -> None:
    (tmp_path / name).write_text("mine")
    assert "not an earlier build" in refusal(build(tmp_path))
    assert read_folder(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("", ""),
        ("https://example.org", "https://example.org/"),
        ("https://example.org/gridwalk", "https://example.org/gridwalk/"),
        ("http://example.org:8080/gridwalk/", "http://example.org:8080/gridwalk/"),
        ("https://example.org/index.html", "https://example.org/index.html"),
    ],
)
def test_a_site_address_is_made_ready_for_a_fragment(given: str, expected: str) -> None:
    assert parse_site_url(given) == expected


@pytest.mark.parametrize(
    "address",
    [
        "example.org",
        "file:///gridwalk/",
        "https://",
        "https://[example.org/",
        "https://example.org:port/",
        "https://me@example.org/",
        "https://example.org/#board",
        "https://example.org/?a=1",
        "https://example.org/two words/",
    ],
)
def test_a_bad_site_address_is_refused(tmp_path: Path, address: str) -> None:
    assert "--site-url must be" in refusal(build(tmp_path, "--site-url", address))


def test_an_old_python_is_named() -> None:
    script = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('build.py')"
    process = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "needs Python 3.11 or newer" in refusal(process)


def test_a_missing_node_is_named(tmp_path: Path) -> None:
    assert "no node on PATH" in refusal(build(tmp_path, PATH=str(tmp_path)))


@posix_only
def test_an_old_node_is_named(tmp_path: Path) -> None:
    write_script(tmp_path / "node", "echo v18.19.0")
    message = refusal(build(tmp_path / "site", PATH=str(tmp_path)))
    assert "needs Node 20 or newer" in message
    assert "v18.19.0" in message


def test_a_missing_npm_or_pip_is_named(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(BuildError, match="needs npm"):
        tools.find_npm()
    with pytest.raises(BuildError, match="needs pip"):
        tools.find_pip()


def test_a_busy_or_impossible_port_is_named(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert f"port {port} is in use" in refusal(build(tmp_path, "--serve", "--port", str(port)))
    assert "--port must be" in refusal(build(tmp_path, "--serve", "--port", "70000"))


def test_serve_answers_on_loopback(tmp_path: Path) -> None:
    command = [*BUILD, "--out", str(tmp_path), "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if line.startswith("Serving")).split()[1]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
                assert response.read() == (tmp_path / "index.html").read_bytes()
        finally:
            server.terminate()


@posix_only
def test_open_hands_the_page_to_the_browser(tmp_path: Path) -> None:
    write_script(tmp_path / "browser", 'echo "opened $1"')
    process = build(tmp_path / "site", "--open", BROWSER=str(tmp_path / "browser"))
    assert f"opened {(tmp_path / 'site' / 'index.html').as_uri()}" in process.stdout


@posix_only
def test_a_downloaded_browser_counts_only_if_it_starts(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("GRIDWALK_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runner, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(runner, "install_debian_chromium", lambda: "Debian's")
    write_script(tmp_path / "python", "exit 0")
    assert runner.find_browser() == ""

    write_script(tmp_path / "python", '[ "$3" = install ] || { echo no libnss3; exit 1; }')
    monkeypatch.setattr(runner, "is_root_on_debian", lambda: True)
    assert runner.find_browser() == "Debian's"
    monkeypatch.setattr(runner, "is_root_on_debian", lambda: False)
    with pytest.raises(BuildError, match=r"(?s)no libnss3.*GRIDWALK_BROWSER"):
        runner.find_browser()


def test_a_step_is_cached_by_its_inputs_and_only_when_whole(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def fail_halfway(folder: Path) -> None:
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cache.cached("step", [b"one"], fail_halfway)
    first = cache.cached("step", [b"one"], lambda folder: (folder / "whole").touch())
    assert read_folder(first) == {"whole": b""}
    assert cache.cached("step", [b"one"], fail_halfway) == first
    assert cache.cached("step", [b"two"], lambda folder: None) != first
