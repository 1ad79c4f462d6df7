"""A notebook's page as HTML, in pieces that can be sent as soon as each cell has run."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, cast

import jinja2
from markupsafe import Markup
from nbformat import NotebookNode

from gofish.i18n import say
from gofish.i18n.language import language, languages
from gofish.i18n.scripts import script_words
from gofish.i18n.sentences import language_name
from gofish.matches.links import KEYS
from gofish.pages.names import PLAY, REFEREE, START
from gofish.pages.notebooks import REFERENCE, Page, calls
from gofish.pages.prose import Block, displayed_html
from gofish.pages.steps import MorePractice, Step, Steps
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
        self._steps, self._in_step = Steps(page), False
        self._page, self._navigation = page, page.navigation(pages)

    def top(self) -> str:
        return str(self._parts.top())

    def scripts(self, config: Mapping[str, Any]) -> str:
        return str(self._parts.config(config))

    def cell(self, cell: NotebookNode) -> str:
        if cell.cell_type == "markdown":
            cell = NotebookNode(cell, source=self._navigation.followed(cell.source))
        outputs = [*map(self._drawn, cell.get("outputs", ()))]
        has_output = any(one.get("data") or one.get("name") == "stdout" for one in outputs)
        html = []
        for _, (piece, *more) in groupby(self._steps.add(cell, has_output), type):
            match piece:
                case Step():
                    html += [self._end_step(), self._parts.step(piece)]
                    self._in_step = True
                case MorePractice():
                    html.append("<div data-more-practice hidden></div>")
                case Block():
                    prose = Markup().join(cast(Block, one).html for one in (piece, *more))
                    html.append(self._parts.prose(prose, cell.metadata.get("lang")))
                case _:
                    html.append(self._parts.outputs(cell.id, outputs, calls(cell, *GAMES)))
        return "".join(html)

    def trouble(self) -> str:
        """In place of the cells that are left. It is in no step, so it shows under each."""
        return self._end_step() + str(self._parts.trouble())

    def bottom(self, scripts: str = "") -> str:
        """A host may keep its `scripts` until the end."""
        return self._end_step() + scripts + str(self._parts.bottom())

    def _drawn(self, output: NotebookNode) -> NotebookNode:
        data = output.get("data", {})
        html = displayed_html(data, self._page)
        return output if html is None else NotebookNode(output, data={**data, "text/html": html})

    def _end_step(self) -> str:
        was_in_step, self._in_step = self._in_step, False
        return "</section>\n" if was_in_step else ""
