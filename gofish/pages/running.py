"""Running a page's cells here with no kernel: for the site, for paper and for a board's keys."""

import sys
import warnings
from contextlib import chdir
from typing import Any
from unittest.mock import patch

from IPython.display import display as ipython_display
from nbformat import NotebookNode

from gofish.pages.faults import fault_in
from gofish.pages.notebooks import Page
from gofish.pages.reading import warn_once
from gofish.pages.solutions import is_solution
from gofish.screens.outputs import Output, PageCells, Undrawn, display


class NotebookCells(PageCells):
    """They run in the notebook's folder, and a warning names the notebook and the cell."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def outputs(self, cell: NotebookNode) -> list[Output]:
        before = _figures()
        with (
            chdir(self._page.file.parent),
            # With no shell, IPython's `display` prints what it is given. Widgets call it too.
            patch.dict(ipython_display.__globals__, print=_printed),
            patch.dict("os.environ", MPLBACKEND="agg"),  # Any other may open a window, and wait.
            warnings.catch_warnings(record=True) as warned,
        ):
            shown = self.run(cell.source, f"<cell {cell.id}>")
        for one in warned:
            fault = fault_in(self._page, cell, f"{one.category.__name__}: {one.message}")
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
