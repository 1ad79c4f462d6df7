"""Running a cell, or a file, with no Jupyter kernel. This needs the standard library alone."""

import ast
import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


def run_cell(source: str, title: str, names: dict[str, Any]) -> object:
    """Run a cell, and give the value of its last line.

    `title` is the file name that a traceback will give, and under which it finds the source.
    """
    linecache.cache[title] = len(source), None, [f"{s}\n" for s in source.split("\n")], title
    body = ast.parse(source, title).body
    last: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
    if body and isinstance(end := body[-1], ast.Expr) and not source.rstrip().endswith(";"):
        body, last = body[:-1], end.value
    exec(compile(ast.Module(body, []), title, "exec"), names)
    return eval(compile(ast.Expression(last), title, "eval"), names)


def unreadable_line(error: SyntaxError) -> str | None:
    """The line that Python could not read, if it is in a cell that has been run."""
    if error.filename in linecache.cache and error.lineno:
        return linecache.getline(str(error.filename), error.lineno).strip()
    return None


@contextmanager
def swapped(owner: object, **stand_ins: object) -> Iterator[None]:
    """Change some attributes of a module or an object, while a learner's code runs."""
    before = {name: getattr(owner, name, None) for name in stand_ins}
    try:
        for name, stand_in in stand_ins.items():
            setattr(owner, name, stand_in)
        yield
    finally:
        for name, value in before.items():
            setattr(owner, name, value)
