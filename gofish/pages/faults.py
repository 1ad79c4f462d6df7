"""What is wrong in a notebook, as far as reading it can tell. It is worded for the writer."""

import ast
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from html import unescape
from urllib.parse import unquote

from nbformat import NotebookNode

from gofish.i18n.text import printable
from gofish.pages.html import GAMES
from gofish.pages.maths import formula_faults
from gofish.pages.names import is_draft
from gofish.pages.notebooks import LAB_ONLY, Page, UnreadablePage
from gofish.pages.pictures import sources_in
from gofish.pages.prose import prose_html

_ACTIVITIES = {"predict", "puzzle", "tutorial", "explore", "referee", "review", *GAMES}
_ELSEWHERE = re.compile(r"[A-Za-z][A-Za-z+.-]*:|/")


@dataclass(frozen=True)
class Fault:
    path: str
    cause: str
    number: int = 0  # of the cell, counting every kind from 1; or 0 for the whole notebook
    line: str = ""  # by which to find it
    stops_page: bool = False

    def __str__(self) -> str:
        where = f"{self.path}, cell {self.number}" if self.number else self.path
        lines = [f"{where}: {self.line}" if self.line else where, *self.cause.splitlines()[:40]]
        return "\n".join(printable(line, 400) for line in lines)


def fault_in(
    page: Page, cell: NotebookNode, cause: str, line: int = 1, stops_page: bool = False
) -> Fault:
    ids = [one.id for one in page.as_written.cells]
    lines = [one.strip() for one in cell.source.splitlines()[line - 1 :] if one.strip()]
    number = ids.index(cell.id) + 1 if cell.id in ids else 0
    return Fault(page.path, cause, number, printable(lines[0], 60) if lines else "", stops_page)


def written_faults(page: Page, pages: Mapping[str, Page]) -> Iterator[Fault]:
    """Links, pictures, formulas, and activities that would not show."""
    try:
        _ = page.notebook
    except UnreadablePage as error:
        cause = f"It can't be read as a notebook: {error.reason}"
        yield Fault(page.path, cause, stops_page=True)
        return
    for cell in page.whole_notebook.cells:
        if cell.cell_type == "code":
            yield from _unseen_activities(page, cell)
        elif cell.cell_type == "markdown":
            yield from (fault_in(page, cell, cause) for cause in _prose_faults(page, cell, pages))


def _html(page: Page, cell: NotebookNode, pages: Mapping[str, Page]) -> str:
    return prose_html({**cell, "source": page.navigation(pages).followed(cell.source)}, page)


def _prose_faults(page: Page, cell: NotebookNode, pages: Mapping[str, Page]) -> Iterator[str]:
    html = _html(page, cell, pages)
    yield from formula_faults(html)
    if LAB_ONLY in cell.metadata.tags:  # JupyterLab can open any file.
        return
    if 'class="language-mermaid"' in html:
        yield "A Mermaid diagram shows as its text. Save it as a picture."
    for url in sources_in(html):
        if url.startswith("attachment:") or not _ELSEWHERE.match(url):
            yield f"The picture {unquote(url)} is not attached, or in the course's folder."
        elif re.match("(?i)https?:|//", url):
            yield f"The picture {url} won't show from the web. Save it beside the notebook."
    for url in map(unescape, re.findall(r'<a [^>]*?\bhref="([^"]*)"', html)):
        if not _ELSEWHERE.match(url) and (cause := _dead_end(page, url, pages)):
            yield f"The link to {unquote(url)} leads nowhere. {cause}"


def _dead_end(page: Page, url: str, pages: Mapping[str, Page]) -> str:
    address, _, anchor = url.partition("#")
    name = unquote(address.partition("?")[0])
    path = posixpath.normpath(posixpath.join(page.path, "..", name)) if name else page.path
    if not path.endswith(".ipynb"):
        return "The app and the site serve only notebooks."
    if path not in pages:
        is_hidden = (page.folder / path).is_file() and is_draft(page.folder, path)
        return "That is a draft, which is hidden." if is_hidden else "There is no such notebook."
    with suppress(UnreadablePage):  # which has a fault of its own
        prose = (c for c in pages[path].notebook.cells if c.cell_type == "markdown")
        ids = re.findall(r' id="([^"]*)"', "".join(_html(pages[path], c, pages) for c in prose))
        if anchor and not anchor.startswith("step-") and unquote(anchor) not in map(unescape, ids):
            return "That page has no such heading."
    return ""


def _unseen_activities(page: Page, cell: NotebookNode) -> Iterator[Fault]:
    try:
        statements = ast.parse(cell.source, page.path).body
    except (SyntaxError, ValueError):  # Running the cell says more.
        return
    is_silenced = cell.source.rstrip().endswith(";")
    for statement in statements if is_silenced else statements[:-1]:
        match statement:
            case ast.Expr(ast.Call(ast.Name(name))) if name in _ACTIVITIES:
                cause = f"This {name}() won't show. Make it the end of its cell, with no semicolon."
                yield fault_in(page, cell, cause, statement.lineno)
