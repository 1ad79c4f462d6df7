"""What an entry gets in place of our races, tables and checks, and of IPython's shell."""

import runpy
import shlex
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn


class NotRunError(Exception):
    """An entry's code depends on something that was not run."""


class NotRun:
    """It can be called, looked into and printed. Deciding anything by it is an error.

    A made-up answer could choose another player than the pupil's own run chose.
    """

    interrupted = True  # which tells a lesson's last cell that its races prove nothing

    def __call__(self, *_: object, **__: object) -> "NotRun":
        return self

    __getitem__ = __call__

    def __getattr__(self, name: str) -> "NotRun":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __format__(self, _: str = "") -> str:
        return "(not run)"

    __repr__ = __format__

    def _refuse(self, *_: object) -> NoReturn:
        raise NotRunError("this needs a race, table, check or shell line, and those are not run.")

    __bool__ = __len__ = __iter__ = __contains__ = __float__ = __index__ = __round__ = _refuse
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __neg__ = __add__ = __radd__ = _refuse
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _refuse


class _Shell(NotRun):
    """Of IPython's commands, it obeys only the two that bring in more of a pupil's code."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def run_line_magic(self, magic: str, line: str) -> NotRun:
        if magic == "run":
            file = next(word for word in shlex.split(line) if not word.startswith("-"))
            made = runpy.run_path(file if Path(file).suffix else f"{file}.py", self._names)
            self._names.update({name: made[name] for name in made if not name.startswith("__")})
        return self

    def run_cell_magic(self, magic: str, line: str, cell: str) -> NotRun:
        if magic in ("writefile", "file"):
            *options, name = shlex.split(line)
            with open(name, "a" if {"-a", "--append"} & {*options} else "w", encoding="utf-8") as f:
                f.write(cell)
        return self


def notebook_names(names: dict[str, Any]) -> dict[str, object]:
    """What IPython gives to code whose globals are `names`, without an import."""
    return {"get_ipython": _Shell(names), "display": NotRun()}


def make_inert(code: str) -> None:
    """For the rest of this process. The course is slow to load, so `code` must mention it."""
    vars(import_module("gofish")).update(tournament=NotRun(), play=NotRun())
    if "course" in code:
        course = vars(import_module("gofish.course"))
        course.update({name: NotRun() for name in course["__all__"] if name.islower()})
