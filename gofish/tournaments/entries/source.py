"""An entry's code, as cells. Nothing here runs it."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

MY_PLAYER = re.compile(
    r"(?m)^[ \t]*(def +my_player\b|my_player *(:.*)?=(?!=)|from .* import .*\bmy_player\b)"
)
ANY_PLAYER = re.compile(r"def +\w+ *\(\s*view\b[^,]*,\s*rng\b")
_CELL_MARK = re.compile(r"(?m)^# ?(%%(?!\w)|In ?\[[\d ]*\]:)")  # an editor's, or Jupyter's export


class Cell(NamedTuple):
    """`number` counts a notebook's Markdown too. A file that is all one piece has 0."""

    number: int
    code: str


def cells_of(file: Path, text: str) -> list[Cell]:
    """A `ValueError` says why there are none."""
    cells = _notebook_cells(text) if is_notebook(file) else _script_cells(_typed(text))
    return [cell for cell in cells if cell.code.strip()]


def is_notebook(file: Path) -> bool:
    return file.suffix.lower() == ".ipynb"


def players_cell(cells: Sequence[Cell]) -> int:
    """The number of the last cell that defines the player. It is the one that can't be skipped."""
    for pattern in (MY_PLAYER, ANY_PLAYER):
        if numbers := [cell.number for cell in cells if pattern.search(cell.code)]:
            return numbers[-1]
    return 0


def is_python(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def _notebook_cells(text: str) -> list[Cell]:
    try:
        return [
            Cell(number, _typed("".join(cell.get("source") or "")))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except json.JSONDecodeError as error:
        raise ValueError(f"it is damaged, or is not a notebook ({error}).") from None
    except (LookupError, TypeError, RecursionError):
        raise ValueError("it is not a notebook. Save it again from Jupyter.") from None


def _script_cells(text: str) -> list[Cell]:
    """Each keeps its line numbers. A mark inside a function or a string divides nothing."""
    starts = sorted({0, *(mark.start() for mark in _CELL_MARK.finditer(text))})
    pieces = ["\n" * text.count("\n", 0, a) + text[a:b] for a, b in pairwise([*starts, len(text)])]
    if len(pieces) < 2 or (is_python(text) and not all(map(is_python, pieces))):
        return [Cell(0, text)]
    return [Cell(number, piece) for number, piece in enumerate(pieces, 1)]


def _typed(code: str) -> str:
    """Code that is pasted from a web page or an email has spaces that Python refuses."""
    return re.sub(r"\r\n?", "\n", code).replace("\N{NO-BREAK SPACE}", " ")
