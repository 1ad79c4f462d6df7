"""Which of a notebook's statements some code needs, so that the rest, and its races, can be left.

It goes by names, and runs nothing.
"""

import ast
import dis
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType

_ALWAYS = "*"  # made by `from … import *`, which may make any name
_ONLY_SHOW = ("print", "display", "check", "len")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_PLAIN = (*_FUNCTIONS, ast.Assign, ast.Import, ast.ImportFrom)


@dataclass(frozen=True, eq=False)
class Statement:
    """One statement at the top level of a cell, or the whole of a cell that is not Python."""

    cell: str
    text: str
    node: ast.stmt | None
    makes: set[str]
    changes: set[str]  # as `names.append(…)` does; for a function, when it is called
    reads: set[str]

    @property
    def is_race(self) -> bool:
        return "tournament" in self.reads and not isinstance(self.node, _FUNCTIONS)


def statements(cells: Mapping[str, str]) -> list[Statement]:
    """`cells` has each cell's code by its name, in order."""
    return [one for cell, code in cells.items() for one in _read_cell(cell, code)]


def needed(above: Sequence[Statement], names: Iterable[str]) -> list[Statement]:
    """Those that give `names` their values, in order."""
    wanted, kept = _with_helpers({*names, _ALWAYS}, above), []
    for one in reversed(above):
        if wanted & (one.makes | _changed_by(one, above)):
            kept.append(one)
            replaced = one.makes - {_ALWAYS} if isinstance(one.node, _PLAIN) else set()
            later = _with_helpers(one.reads, above) - one.makes
            wanted = (wanted - replaced) | later | one.reads
    return kept[::-1]


def needed_by(above: Sequence[Statement], code: Sequence[Statement]) -> list[Statement]:
    """Those that must run before `code`."""
    names: set[str] = set()
    for one in reversed(code):
        names = (names - one.makes if isinstance(one.node, _PLAIN) else names) | one.reads
    return needed(above, names)


def player_source(cells: Mapping[str, str]) -> str:
    """`my_player`, or else each function of `(view, rng)`, with what it needs. It may be empty."""
    every = statements(cells)
    players = {name for one in every for name in one.makes if name == "my_player"} or {
        one.node.name
        for one in every
        if isinstance(one.node, ast.FunctionDef)
        and [taken.arg for taken in one.node.args.args[:2]] == ["view", "rng"]
    }
    return "\n\n\n".join(one.text for one in needed(every, players)) + "\n" if players else ""


def _with_helpers(names: set[str], above: Sequence[Statement]) -> set[str]:
    """A function may call one that is written after it."""
    found = list(names)
    for name in found:
        found += {read for one in above if name in one.makes for read in one.reads} - {*found}
    return {*found}


def _changed_by(one: Statement, above: Sequence[Statement]) -> set[str]:
    if not one.node or isinstance(one.node, _FUNCTIONS) or one.is_race or "play" in one.reads:
        return set()
    called = {_owner(node.func) for node in ast.walk(one.node) if isinstance(node, ast.Call)}
    return one.changes.union(*(other.changes for other in above if other.makes & called))


def _read_cell(cell: str, code: str) -> Iterator[Statement]:
    try:
        body = ast.parse(code).body
        programs = [compile(ast.Module([node], []), cell, "exec") for node in body]
    except (SyntaxError, ValueError):
        names = re.findall(r"(?m)^(?:def +|class +|(?=\w+ *=))(\w+)", code)
        yield Statement(cell, code.strip("\n"), None, {*names}, set(), set())
        return
    lines, ended = code.split("\n"), 0
    for node, program, following in zip(body, programs, [*body[1:], None], strict=False):
        end = node.end_lineno or node.lineno
        shares_a_line = node.lineno == ended or (following and following.lineno == end)
        text = ast.unparse(node) if shares_a_line else "\n".join(lines[ended:end]).strip("\n")
        ended = end
        makes = _names(program, "STORE_NAME", inside=False)
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            makes.add(_ALWAYS)
        reads = _names(program, "LOAD_NAME", "LOAD_GLOBAL")
        changes = (reads & {*_changes(node, not following)}) | _names(program, "STORE_GLOBAL")
        yield Statement(cell, text, node, makes, changes, reads)


def _names(program: CodeType, *kinds: str, inside: bool = True) -> set[str]:
    """Python's compiler knows best which names are a function's own."""
    inner = [one for one in program.co_consts if inside and isinstance(one, CodeType)]
    names = {step.argval for step in dis.get_instructions(program) if step.opname in kinds}
    return names.union(*(_names(one, *kinds) for one in inner))


def _changes(statement: ast.stmt, is_last: bool) -> Iterator[str]:
    """A call whose answer is not used is there to change something, unless it ends a cell."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            yield _owner(node)
        elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
            if isinstance(call.func, ast.Attribute):
                yield _owner(call.func)
            if not (is_last and node is statement) and _owner(call.func) not in _ONLY_SHOW:
                yield from (given.id for given in call.args if isinstance(given, ast.Name))


def _owner(node: ast.expr) -> str:
    """`scores` for `scores["You"].append`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
