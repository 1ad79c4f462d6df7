"""Running a page's cells with no more than a browser has, to find those that would fail there."""

import builtins
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any
from warnings import catch_warnings

from gofish.hosts.site.build.runtime import NOT_FOR_BROWSERS
from gofish.hosts.site.ipython import ipython_modules
from gofish.screens.outputs import PageCells


@cache  # Each language has the same code.
def browser_errors(*cells: tuple[str, str]) -> dict[str, str]:
    """What each cell that fails raises, by its id, with no other package and no file to hand."""
    runner, ipython = PageCells(), ipython_modules()

    def import_(name: str, here: Any = None, own: Any = None, names: Any = (), up: int = 0) -> Any:
        package = name.partition(".")[0]
        if name in ipython:
            return ipython[name if names else package]
        is_ours = package == "gofish" and not any(map(NOT_FOR_BROWSERS.match, _paths(name, names)))
        if not (is_ours or package in sys.stdlib_module_names):
            raise ModuleNotFoundError(f"No module named {name!r}")
        return __import__(name, here, own, names, up)

    runner.names["__builtins__"] = {**vars(builtins), "__import__": import_}
    errors = {}
    with TemporaryDirectory() as empty, chdir(empty), catch_warnings(action="ignore"):
        for id, source in cells:
            try:
                runner.run(source)
            except (Exception, SystemExit) as error:
                errors[id] = f"{type(error).__name__}: {error}"
    return errors


def _paths(module: str, names: Sequence[str] | None) -> Iterator[str]:
    """Where what an import asks for may be."""
    path = module.replace(".", "/")
    for one in (path, *(f"{path}/{name}" for name in names or ())):
        yield from (f"{one}.py", f"{one}/")
