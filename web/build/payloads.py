"""Makes the two scripts that carry the solver's files: Pyodide's, and our own.

They are apart so that a new version of gridwalk leaves the large one in browsers' caches.
"""

import base64
import json
import tempfile
from pathlib import Path

from web.build.cache import Files, cached, read_folder, write_folder
from web.build.packages import NODE_MODULES, build_wheel, fetch_wheel
from web.build.tools import HERE, ROOT, find_node, run

PYODIDE = NODE_MODULES / "pyodide"
# A change to any of these files makes cached bytecode stale.
RECIPE = (
    PYODIDE / "package.json",
    HERE / "compress.mjs",
    HERE / "payloads.py",
    HERE / "precompile.mjs",
    HERE / "precompile.py",
    ROOT / "web" / "solver" / "install.js",
)


def build_payloads() -> tuple[bytes, bytes]:
    """The runtime script and the solver script, as web/solver/payload.js loads them."""
    micropip = {"micropip.whl": fetch_wheel("micropip").read_bytes()}
    wheel = build_wheel()
    recipe = [*(path.read_bytes() for path in RECIPE), *micropip.values()]

    def compile_wheel(folder: Path) -> None:
        print("Compiling the solver to bytecode...", flush=True)
        precompile("wheel", micropip | wheel, folder)

    compiled = read_folder(cached("solver", [*recipe, *wheel.values()], compile_wheel))
    imports = {"imports.json": compiled.pop("imports.json")}

    def pack_runtime(folder: Path) -> None:
        print("Compiling Python's start-up modules to bytecode...", flush=True)
        (folder / "runtime.js").write_bytes(payload_script(runtime_files(micropip | imports)))

    runtime = cached("runtime", [*recipe, *imports.values()], pack_runtime) / "runtime.js"
    return runtime.read_bytes(), payload_script(compiled)


def library_script() -> bytes:
    """The whole standard library, for a student's program. It is a zip file, and so packed already."""

    def pack(folder: Path) -> None:
        (folder / "library.js").write_bytes(
            payload_script({"library.zip": (PYODIDE / "python_stdlib.zip").read_bytes()})
        )

    return (cached("library", [path.read_bytes() for path in RECIPE], pack) / "library.js").read_bytes()


def runtime_files(inputs: Files) -> Files:
    files = {"pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes()}
    # Pyodide needs a lock file, but the page offers none of the packages that it lists.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    with tempfile.TemporaryDirectory() as folder:
        precompile("runtime", inputs, Path(folder))
        return files | read_folder(Path(folder))


def precompile(task: str, inputs: Files, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), inputs)
        run(f"compile the {task} in Pyodide", [find_node(), HERE / "precompile.mjs", task, folder, output])


def gzipped(files: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), files)
        run("compress the solver", [find_node(), HERE / "compress.mjs", folder])
        return read_folder(Path(folder))


def payload_script(files: Files) -> bytes:
    """A page on file:// runs this, and a served one reads the JSON between its outermost braces."""
    packed = {name: base64.b64encode(content).decode() for name, content in sorted(gzipped(files).items())}
    return f"document.currentScript.payload = {json.dumps({'files': packed})};\n".encode()
