"""Compiles what the worker imports at start-up to bytecode. This file runs inside Pyodide.

Apart from py_compile, it imports only modules that start-up imports anyway.
"""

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
SCRATCH = Path("/tmp/source.py")  # in Pyodide's own memory
# Large, and of no use to a solver. Others that start-up leaves alone stay, since Python imports some late.
UNNEEDED = (
    *("_pyrepl/", "bdb.", "doctest.", "optparse.", "pdb.", "pickletools.", "pydoc.", "unittest/"),
    *("ftplib.", "imaplib.", "mailbox.", "smtplib.", "wsgiref/", "xml/", "xmlrpc/"),
    *("multiprocessing/", "sqlite3/"),
)


def compile_wheel(inputs: Mapping[str, memoryview]) -> Files:
    """Once gridwalk is installed and imported: its bytecode, and the standard modules that it took."""
    (wheel,) = (content for name, content in inputs.items() if name.startswith("gridwalk-"))
    files = read_zip(bytes(wheel))
    for name in files:  # the solvers load on first use, and should find bytecode then too
        if name.endswith(".py") and not name.startswith(
            ("gridwalk/cli/", "gridwalk/stress/", "gridwalk/__main__")
        ):
            importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    modules = [module for module in sys.modules.values() if module is not py_compile]
    paths = (getattr(module, "__file__", None) or "" for module in modules)
    prefix = STANDARD_LIBRARY + "/"
    imports = sorted({path.removeprefix(prefix) for path in paths if path.startswith(prefix)})
    return {
        "imports.json": json.dumps(imports).encode(),
        "bytecode.zip": write_zip(bytecode_caches(files)),
    }


def compile_runtime(inputs: Mapping[str, memoryview]) -> Files:
    """The standard library with the listed modules as bytecode, and micropip with its own."""
    whole = read_zip(Path(STANDARD_LIBRARY).read_bytes())
    library = {name: source for name, source in whole.items() if not name.startswith(UNNEEDED)}
    for name in json.loads(bytes(inputs["imports.json"])):
        # In a zip, Python looks for bytecode beside the source, not in __pycache__.
        library[name + "c"] = to_bytecode(library.pop(name), f"{STANDARD_LIBRARY}/{name}")
    micropip = read_zip(bytes(inputs["micropip.whl"]))
    return {
        "python_stdlib.zip": write_zip(library),
        "micropip.whl": write_zip(micropip | bytecode_caches(micropip)),
    }


def bytecode_caches(wheel: Files) -> Files:
    return {
        importlib.util.cache_from_source(name): to_bytecode(source, f"{site.getsitepackages()[0]}/{name}")
        for name, source in wheel.items()
        if name.endswith(".py")
    }


def to_bytecode(source: bytes, path: str) -> bytes:
    """It is never compared with its source, since both come from one build."""
    SCRATCH.write_bytes(source)
    compiled = SCRATCH.with_suffix(".pyc")
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(SCRATCH), str(compiled), path, doraise=True, invalidation_mode=mode)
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
