"""Runs inside Pyodide as Python starts, to spare it work. It is written for the pinned version.

Pyodide's start imports asyncio and a package installer, which no page uses. They get stand-ins,
which load the real modules when those are first used. That needs more_stdlib.zip on `sys.path`.
"""

import gc
import sys
import sysconfig
import zipimport
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

ZIP: Any = zipimport  # for its private names
STAND_INS = ("asyncio", "pyodide.webloop", "pyodide._package_loader")
STDLIB = sysconfig.get_path("stdlib")
_compile_source = ZIP._compile_source


def get_filename(importer: Any, name: str) -> str:
    """zipimport's own method loads a whole module just to learn its path."""
    stem, files = ZIP._get_module_path(importer, name), importer._get_files()
    for ending, _, _ in ZIP._zip_searchorder:
        if stem + ending in files:
            return str(files[stem + ending][0])
    raise zipimport.ZipImportError(f"can't find module {name!r}", name=name)


def compile_source(path: str, source: bytes) -> Any:
    """Name code from a zip as precompile.py does, so that it is not taken for a learner's."""
    name = path.rpartition(".zip/")[2]
    return _compile_source(path if name.startswith("gofish/") else f"{STDLIB}/{name}", source)


def stand_in(name: str, **known: object) -> None:
    def from_the_real_one(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if "pyodide.webloop" not in sys.modules:
            import_module("pyodide.webloop")._initialize_event_loop()
        return getattr(import_module(name), attribute)

    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(known, __getattr__=from_the_real_one)


def finish_starting() -> None:
    """Pyodide's last step. From now on, an import gets the real module."""
    for name in STAND_INS:
        del sys.modules[name]


if sys.platform == "emscripten":
    gc.disable()  # Imports make no garbage. The worker's `begin` turns it on again.
    ZIP.zipimporter.get_filename = get_filename
    stand_in("asyncio")
    stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=Path("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        DSO_DIR=Path("/usr/lib"),
        init_loaded_packages=finish_starting,
    )
    ZIP._compile_source = compile_source
