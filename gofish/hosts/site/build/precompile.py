"""Runs inside Pyodide during a build: compiles sources, and finds which modules pages import."""

import ast
import marshal
import sys
import sysconfig
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

DOORS = ("gofish", "gofish.course", "gofish.hosts.site.worker", "gofish.hosts.site.learner")


def bytecode(name: str, source: bytes) -> bytes:
    """A .pyc file. Its code is named by a path that players/faults.py knows as not a learner's."""
    home = "/lib/course.zip" if name.startswith("gofish/") else sysconfig.get_path("stdlib")
    code = compile(source, f"{home}/{name}", "exec", dont_inherit=True, optimize=0)
    return MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)  # 1: no source to compare with


def reachable(ours: zipimporter) -> list[str]:
    """All that our code could import on the way from a door, even inside a function."""
    names = list(DOORS)
    for name in names:
        path, source = name.replace(".", "/"), b""
        for file in (f"{path}.py", f"{path}/__init__.py") if name.startswith("gofish") else ():
            with suppress(OSError):
                source = ours.get_data(file)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += {one.name for one in node.names} - {*names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                parts = (f"{node.module}.{one.name}" for one in node.names)
                names += {node.module, *parts} - {*names}
    return sorted(names)


def rehearse() -> None:
    """Do the everyday things for which the standard library imports more of itself."""
    import inspect
    import random
    import time
    import traceback
    import warnings

    for mistake in ("lenn([])", "[].apend(1)", "fro x in y: 1", "import mathh", "1 / 0"):
        try:
            exec(mistake)
        except Exception as error:
            traceback.format_exception(error)
    warnings.formatwarning("", UserWarning, "", 1)
    time.strptime("2000", "%Y")
    random.Random("text")
    int(str(10**4000)) ** 9 // 7**9000
    ast.unparse(ast.parse("1"))
    str(inspect.signature(reachable))


def loaded_packages() -> str:
    return " ".join(sorted({name.split(".")[0] for name in sys.modules}))


def main() -> None:
    at_start = loaded_packages()
    sys.path.append("/sources.zip")
    for name in reachable(zipimporter("/sources.zip")):
        with suppress(ModuleNotFoundError):  # not a module, or one that only Jupyter has
            import_module(name)
    rehearse()
    imported = loaded_packages()

    from zipfile import ZipFile  # only now, since no page needs it

    with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
        compiled.writestr("at_start", at_start)
        compiled.writestr("imported", imported)
        for name in sources.namelist():
            if name.endswith(".py"):
                compiled.writestr(f"{name}c", bytecode(name, sources.read(name)))
            else:
                compiled.writestr(name, sources.read(name))


if __name__ == "__main__":
    main()
