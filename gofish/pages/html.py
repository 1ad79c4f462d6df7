"""A notebook's page as HTML, in pieces that can be sent as soon as each cell has run."""

from collections.abc import Mapping
from typing import Any

import jinja2
from markupsafe import Markup
from nbformat import NotebookNode

from gofish.i18n import say
from gofish.i18n.language import language, languages
from gofish.i18n.scripts import script_words
from gofish.i18n.sentences import language_name
from gofish.matches.links import KEYS
from gofish.pages.displayed import displayed_html
from gofish.pages.names import PLAY, REFEREE, START
from gofish.pages.notebooks import REFERENCE, Page, calls
from gofish.pages.steps import MorePractice, Piece, Step, Steps
from gofish.render.html import say_html, tag
from gofish.render.qr import qr_url

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gofish.pages"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.globals.update(
    say=say,
    say_html=say_html,
    tag=tag,
    qr_url=qr_url,
    language=language,
    languages=languages,
    language_name=language_name,
    script_words=script_words,
)
_NAMES = {"START": START, "PLAY": PLAY, "REFEREE": REFEREE, "REFERENCE": REFERENCE, "KEYS": KEYS}
GAMES = ("play", "big_table", "house_rules", "projector", "decks")


class PageHtml:
    """`top`, then `cell` for each finished cell, then `bottom`. `names` are the host's folders."""

    def __init__(
        self,
        page: Page,
        pages: Mapping[str, Page],
        names: Mapping[str, Any],
        host: str = "app.html",
    ) -> None:
        names = {**names, **_NAMES, "page": page, "pages": pages, "host_template": host}
        self._parts: Any = TEMPLATES.get_template("page.html").make_module(names)
        self._steps = Steps(page.folder, page.within)
        self._page, self._navigation = page, page.navigation(pages)
        self._in_step, self._lang = False, None

    def top(self) -> str:
        return str(self._parts.top())

    def scripts(self, config: Mapping[str, Any]) -> str:
        return str(self._parts.config(config))

    def cell(self, cell: NotebookNode) -> str:
        if cell.cell_type == "markdown":
            cell = NotebookNode(cell, source=self._navigation.followed(cell.source))
        elif cell.cell_type == "code":
            cell = NotebookNode(cell, outputs=[*map(self._drawn, cell.get("outputs", ()))])
        self._lang = cell.metadata.get("lang")
        return "".join(map(self._piece, self._steps.add(cell)))

    def trouble(self) -> str:
        """In place of the cells that are left. It is in no step, so it shows under each."""
        return self._end_step() + str(self._parts.trouble())

    def bottom(self, config: Mapping[str, Any] | None = None) -> str:
        """A host may keep its `scripts` until the end."""
        return (
            self._end_step() + (self.scripts(config) if config else "") + str(self._parts.bottom())
        )

    def _drawn(self, output: NotebookNode) -> NotebookNode:
        data = output.get("data", {})
        html = displayed_html(data, self._page)
        return output if html is None else NotebookNode(output, data={**data, "text/html": html})

    def _piece(self, piece: Piece) -> str:
        match piece:
            case Step():
                html = self._end_step() + str(self._parts.step(piece))
                self._in_step = True
                return html
            case MorePractice():
                return "<div data-more-practice hidden></div>"
            case Markup():
                return str(self._parts.prose(piece, self._lang))
        return str(self._parts.outputs(piece, calls(piece, *GAMES)))

    def _end_step(self) -> str:
        was_in_step, self._in_step = self._in_step, False
        return "</section>\n" if was_in_step else ""
