"""Compiles what the worker imports to bytecode, and leaves out the rest. This file runs inside Pyodide.

Apart from py_compile, it imports only modules that start-up imports anyway.
"""

import codecs
import importlib.util
import io
import json
import py_compile
import site
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]

STANDARD_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
PACKAGES = site.getsitepackages()[0]
SCRATCH = Path("/tmp/source.py")  # in Pyodide's own memory
COMMAND_LINE = (
    "gridwalk/cli/",
    "gridwalk/__main__",
    *(f"gridwalk/stress/{name}" for name in ("program", "process_group", "report")),
)
# What `json.detect_encoding` may answer, apart from UTF-8. Each is a module that loads on first use.
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
AS_WRITTEN, WITHOUT_DOCSTRINGS = 0, 2


def compile_wheel(inputs: Mapping[str, memoryview]) -> Files:
    """Once gridwalk is installed: its wheel, its bytecode, and the paths of the other modules it took."""
    (wheel_name,) = (name for name in inputs if name.startswith("gridwalk-"))
    wheel = read_zip(bytes(inputs[wheel_name]))
    sources = {
        name: source
        for name, source in wheel.items()
        if name.endswith(".py") and not name.startswith(COMMAND_LINE)
    }
    for name in sources:  # the solvers load on first use, and should find all that they need then
        importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for encoding in ENCODINGS:
        codecs.lookup(encoding)
    modules = [module for module in sys.modules.values() if module is not py_compile]
    paths = {getattr(module, "__file__", None) or "" for module in modules}
    imports = sorted(path for path in paths if path.startswith((STANDARD_LIBRARY, f"{PACKAGES}/micropip/")))
    caches = {
        importlib.util.cache_from_source(name): to_bytecode(source, f"{PACKAGES}/{name}", AS_WRITTEN)
        for name, source in sources.items()
    }
    return {
        wheel_name: write_zip(wheel),
        "bytecode.zip": write_zip(caches),
        "imports.json": json.dumps(imports).encode(),
    }


def compile_runtime(inputs: Mapping[str, memoryview]) -> Files:
    """The listed modules of the standard library and of micropip, as bytecode alone."""
    imports = json.loads(bytes(inputs["imports.json"]))

    def imported(archive: bytes, folder: str) -> Files:
        # With no source, Python looks for bytecode in its place, not in __pycache__.
        return {
            name + "c": to_bytecode(source, f"{folder}/{name}", WITHOUT_DOCSTRINGS)
            for name, source in read_zip(archive).items()
            if f"{folder}/{name}" in imports
        }

    return {
        "python_stdlib.zip": write_zip(imported(Path(STANDARD_LIBRARY).read_bytes(), STANDARD_LIBRARY)),
        "micropip.whl": write_zip(imported(bytes(inputs["micropip.whl"]), PACKAGES)),
    }


def to_bytecode(source: bytes, path: str, optimize: int) -> bytes:
    """It is never compared with its source, since both come from one build."""
    SCRATCH.write_bytes(source)
    compiled = SCRATCH.with_suffix(".pyc")
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(SCRATCH), str(compiled), path, True, optimize, mode)
    return compiled.read_bytes()


def read_zip(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(files: Files) -> bytes:
    """Without compression or dates: gzip of the whole is smaller, and imports need not inflate."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()
