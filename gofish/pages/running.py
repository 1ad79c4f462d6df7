"""Running a page's cells here with no kernel: for the site, for paper and for a board's keys."""

import sys
import warnings
from contextlib import chdir
from typing import Any, NamedTuple
from unittest.mock import patch

from IPython.display import display as ipython_display
from nbformat import NotebookNode

from gofish.pages.faults import fault_in
from gofish.pages.notebooks import Page, code_cells
from gofish.pages.reading import warn_once
from gofish.pages.solutions import is_solution
from gofish.screens.outputs import Output, PageCells, Undrawn, display, needs_app


class Run(NamedTuple):
    """What each code cell of a page showed, and what those that failed raised, by their ids."""

    page: Page
    outputs: dict[str, list[Output]]
    errors: dict[str, BaseException]


def run_page(page: Page) -> Run:
    """In the notebook's folder. A cell that fails shows that it needs the app, as it may."""
    run, runner = Run(page, {}, {}), PageCells()
    with (
        chdir(page.file.parent),
        # With no shell, IPython's `display` prints what it is given. Widgets call it too.
        patch.dict(ipython_display.__globals__, print=_printed),
        patch.dict("os.environ", MPLBACKEND="agg"),  # Any other may open a window, and wait.
    ):
        for cell in code_cells(page.notebook):
            try:
                run.outputs[cell.id] = _outputs(runner, page, cell)
            except (Exception, SystemExit) as error:
                run.outputs[cell.id], run.errors[cell.id] = [needs_app()], error
    return run


def _outputs(runner: PageCells, page: Page, cell: NotebookNode) -> list[Output]:
    """A warning names the notebook and the cell."""
    before = _figures()
    with warnings.catch_warnings(record=True) as warned:
        shown = runner.run(cell.source, f"<cell {cell.id}>")
    for one in warned:
        fault = fault_in(page, cell, f"{one.category.__name__}: {one.message}")
        warn_once(str(fault).replace("\n", "\n  "))
    for number in _figures() - before:
        sys.modules["matplotlib.pyplot"].close(number)
        shown.append(Undrawn({"a Matplotlib figure": None}))
    return [] if is_solution(cell) else shown


def _printed(*values: object, end: str = "\n") -> None:
    if end:  # With none, it is `clear_output`, rubbing out a terminal's line.
        display(*values)


def _figures() -> set[int]:
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    return {*pyplot.get_fignums()} if pyplot else set()
