"""A notebook as one page of the site, with all that can be drawn before Python has started."""

from collections.abc import Mapping
from contextlib import chdir
from copy import deepcopy
from typing import Any

from nbformat import NotebookNode, from_dict

from gofish.errors import CommandError
from gofish.hosts.site.links import site_keys, with_page_links
from gofish.i18n import say
from gofish.pages.html import PageHtml
from gofish.pages.notebooks import Page
from gofish.render.html import tag
from gofish.screens.connection import Connection, Keys
from gofish.screens.outputs import Output, PageCells
from gofish.screens.screen import Screen

WIDGET = "application/vnd.jupyter.widget-view+json"
NEEDS_LAB = "needs-lab"  # the tag of words that send the reader to JupyterLab
Drawn = str | Keys  # some HTML, or a screen's state


def _offer() -> str:
    box = tag("input", type="checkbox", role="switch", data_show_python=True)
    words = say("In this lesson you type Python, right here on the page.")
    return str(
        tag("p", words, " ", tag("label", box, " ", say("Show the Python")), class_="python-offer")
    )


def page_path(page: Page) -> str:
    """`more/odds.html` for `more/odds.ipynb`."""
    return page.path.removesuffix(".ipynb") + ".html"


def page_html(page: Page, pages: Mapping[str, Page], names: Mapping[str, Any]) -> str:
    """The cells are run twice, and what differs has luck in it, so it is left for the browser."""
    once, twice = run_cells(page), run_cells(page)
    html = PageHtml(page, pages, names, host="site.html")
    pieces, states, live = [html.top()], {}, set()
    for cell in deepcopy(page.notebook.cells):
        cell.outputs = []
        if NEEDS_LAB in cell.metadata.tags and cell.cell_type == "markdown":
            cell.source = _offer()
        for number, drawn in enumerate(once.get(cell.id, ()), 1):
            is_fixed = twice[cell.id][number - 1 : number] == [drawn]
            if is_fixed and isinstance(drawn, str):
                cell.outputs.append(from_dict({"data": {"text/html": drawn}}))
                continue
            cell.outputs.append(from_dict({"data": {WIDGET: {"model_id": ""}}}))
            live.add(cell.id)
            if is_fixed:
                states[cell.id if number == 1 else f"{cell.id}.{number}"] = drawn
        pieces.append(with_page_links(html.cell(cell)))
    code = [cell for cell in page.notebook.cells if cell.cell_type == "code"]
    needed = max((number for number, cell in enumerate(code, 1) if cell.id in live), default=0)
    cells = [{"id": cell.id, "code": cell.source} for cell in code[:needed]]
    return "".join([*pieces, html.bottom({"cells": cells, "states": states})])


def run_cells(page: Page) -> dict[str, list[Drawn]]:
    """What each code cell draws, by its id."""
    return {id: [_drawn(one) for one in outputs] for id, outputs in outputs_of(page).items()}


def _drawn(output: Output) -> Drawn:
    return site_keys(Connection(output).changes()) if isinstance(output, Screen) else str(output)


def outputs_of(page: Page) -> dict[str, list[Output]]:
    """Each code cell's screens and HTML, by its id."""
    cells, code = PageCells(), [cell for cell in page.notebook.cells if cell.cell_type == "code"]
    with chdir(page.file.parent):
        return {cell.id: _run(cells, cell, page) for cell in code}


def _run(cells: PageCells, cell: NotebookNode, page: Page) -> list[Output]:
    try:
        return cells.run(cell.source)
    except (Exception, SystemExit) as error:
        start = cell.source.strip().partition("\n")[0][:60]
        raise CommandError(
            f"In {page.path}, the cell that starts `{start}` fails. {type(error).__name__}: {error}"
        ) from None
