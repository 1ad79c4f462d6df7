"""A page's steps as a list, each with a title, for someone who is not looking at the page."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode

from gofish.i18n import as_written, say
from gofish.i18n.language import translation
from gofish.pages.html import GAMES
from gofish.pages.maths import with_plain_formulas
from gofish.pages.notebooks import calls
from gofish.pages.steps import Step, Steps
from gofish.records.steps import Outlined

WIDGET = "application/vnd.jupyter.widget-view+json"
_TITLED = ("predict", "puzzle", "tutorial", "explore")  # Their first text is a question or a goal.
_LONGEST_TITLE = 90


def outline(cells: Iterable[NotebookNode], folder: Path) -> list[Outlined]:
    """The steps of cells that have been run."""
    steps = Steps(folder)
    found: list[Outlined] = []
    for piece in (piece for cell in cells for piece in steps.add(cell)):
        if isinstance(piece, Step):
            found.append(Outlined(piece.id))
        elif isinstance(piece, Markup):
            first_block = Markup(with_plain_formulas(piece).partition("\n")[0]).striptags()
            found[-1].title = found[-1].title or first_block[:_LONGEST_TITLE]
        elif isinstance(piece, NotebookNode) and _has_widget(piece) and not calls(piece, "guide"):
            step = found[-1]
            if calls(piece, "review"):
                step.kind, step.title = "review", say("Another go at mistakes")
            else:
                step.kind = "game" if calls(piece, *GAMES) else "activity"
                step.title = _question(piece.source)[:_LONGEST_TITLE] or step.title
    return found


def _has_widget(cell: NotebookNode) -> bool:
    return any(WIDGET in output.get("data", {}) for output in cell.outputs)


def _question(source: str) -> str:
    with suppress(SyntaxError):  # IPython takes more than Python does
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(_TITLED):
                for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                        return translation(argument.value) or as_written(argument.value)
    return ""
