"""A notebook as one page of the site, with all that can be drawn before Python has started."""

from collections.abc import Container, Mapping
from copy import deepcopy
from typing import Any

from nbformat import NotebookNode, from_dict

from gofish.errors import CommandError
from gofish.hosts.site.build.rehearsal import browser_errors
from gofish.hosts.site.links import site_keys, with_page_links
from gofish.i18n import say
from gofish.pages.faults import fault_in
from gofish.pages.html import PageHtml
from gofish.pages.notebooks import Page, code_cells
from gofish.pages.pictures import sources_in
from gofish.pages.prose import displayed_html
from gofish.pages.running import Run, run_page
from gofish.pages.solutions import conceal
from gofish.render.html import tag
from gofish.screens.connection import Connection, Keys
from gofish.screens.outputs import Output, Undrawn, needs_app
from gofish.screens.screen import Screen

WIDGET = "application/vnd.jupyter.widget-view+json"
NEEDS_LAB = "needs-lab"  # the tag of words that send the reader to JupyterLab, or of code for it
_TYPESET = {"text/markdown", "text/latex"}  # by the build, and not by a browser
Place = tuple[str, int]  # of an output: its cell's id, and its number there


def _offer() -> str:
    box = tag("input", type="checkbox", role="switch", data_show_python=True)
    words = say("In this lesson you type Python, right here on the page.")
    return str(
        tag("p", words, " ", tag("label", box, " ", say("Show the Python")), class_="python-offer")
    )


def page_path(page: Page) -> str:
    """`more/odds.html` for `more/odds.ipynb`."""
    return page.path.removesuffix(".ipynb") + ".html"


def lucky_outputs(run: Run) -> set[Place]:
    """The cells are run again, and what differs has luck in it."""
    again = outputs_of(run.page)
    return {
        (id, number)
        for id, outputs in site_outputs(run).items()
        for number, output in enumerate(outputs, 1)
        if [*map(_drawn, again[id][number - 1 : number])] != [_drawn(output)]
    }


def page_html(
    run: Run, lucky: Container[Place], pages: Mapping[str, Page], names: Mapping[str, Any]
) -> str:
    """What is `lucky` is left for the browser."""
    page, outputs = run.page, site_outputs(run)
    html = PageHtml(page, pages, names, host="site.html")
    pieces, states, live = [html.top()], {}, set()
    for written in page.notebook.cells:
        cell = NotebookNode(written, outputs=[])
        if NEEDS_LAB in cell.metadata.tags and cell.cell_type == "markdown":
            cell.source = _offer()
        for number, drawn in enumerate(map(_drawn, outputs.get(cell.id, ())), 1):
            is_fixed = (cell.id, number) not in lucky
            if isinstance(drawn, Undrawn):
                cell.outputs.append(_typeset(page, cell, drawn, is_fixed))
            elif is_fixed and isinstance(drawn, str):
                cell.outputs.append(_fixed(page, cell, {"text/html": str(drawn)}))
            else:
                cell.outputs.append(from_dict({"data": {WIDGET: {"model_id": ""}}}))
                live.add(cell.id)
                if is_fixed:
                    states[cell.id if number == 1 else f"{cell.id}.{number}"] = drawn
        pieces.append(with_page_links(html.cell(cell)))
    cells = [{"id": cell.id, "code": cell.source} for cell in _for_browser(page, live)]
    return "".join([*pieces, html.bottom(html.scripts({"cells": cells, "states": states}))])


def _for_browser(page: Page, live: set[str]) -> list[NotebookNode]:
    """The code cells down to the last that is `live`. Anyone can read them, so no solution goes."""
    code = deepcopy(code_cells(page.notebook))
    while code and code[-1].id not in live:
        code.pop()
    for cell in code:
        if conceal(cell) and cell.id not in live:
            cell.source = ""  # What needs it then fails here, and does not go wrong there.
    errors = browser_errors(*((cell.id, cell.source) for cell in code))
    failed = [cell for cell in code if cell.id in errors]
    if broken := next((cell for cell in failed if cell.id in live), None):
        causes = [f"It fails in a browser. {errors[broken.id]}"]
        if failed[0] is not broken:
            causes.append(f"So does {fault_in(page, failed[0], errors[failed[0].id])}")
        causes.append("A browser has Go Fish and Python's library: no other file, and no solution.")
        raise _refusal(page, broken, "\n".join(causes))
    return code


def _typeset(page: Page, cell: NotebookNode, output: Undrawn, is_fixed: bool) -> NotebookNode:
    if not _TYPESET & {*output.data}:
        raise _refusal(page, cell, f"The site can't draw its output: {', '.join(output.data)}.")
    if not is_fixed:
        cause = "Its Markdown or formula has luck in it, so the site can't draw it beforehand."
        raise _refusal(page, cell, f"{cause} Give it a seed, or print it.")
    return _fixed(page, cell, output.data)


def _fixed(page: Page, cell: NotebookNode, data: Mapping[str, Any]) -> NotebookNode:
    html = displayed_html(data, page) or ""
    if lacking := [url for url in sources_in(html) if not url.startswith("data:")]:
        cause = f"The site can't draw its output: {lacking[0]} is not in the course's folder."
        raise _refusal(page, cell, cause)
    return NotebookNode(data=dict(data))


def _refusal(page: Page, cell: NotebookNode, cause: str) -> CommandError:
    way_out = f"Tag the cell {NEEDS_LAB}, and the site says that it needs the app."
    return CommandError(str(fault_in(page, cell, f"{cause}\n{way_out}")))


def _drawn(output: Output) -> str | Keys:
    """Some HTML, or a screen's state."""
    return site_keys(Connection(output).changes()) if isinstance(output, Screen) else output


def outputs_of(page: Page) -> dict[str, list[Output]]:
    return site_outputs(run_page(page))


def site_outputs(run: Run) -> dict[str, list[Output]]:
    """Each code cell's screens and HTML, by its id. Only a cell for JupyterLab may have failed."""
    outputs = dict(run.outputs)
    for cell in code_cells(run.page.notebook):
        if NEEDS_LAB in cell.metadata.tags:
            outputs[cell.id] = [needs_app()]
        elif error := run.errors.get(cell.id):
            start = cell.source.strip().partition("\n")[0][:60]
            cause = f"{type(error).__name__}: {error}"
            raise CommandError(f"In {run.page.path}, the cell that starts `{start}` fails. {cause}")
    return outputs
