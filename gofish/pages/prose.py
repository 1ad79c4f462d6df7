"""Markdown as the HTML of a page, with its formulas drawn and its pictures inside it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from gofish.pages.markdown import parts_of
from gofish.pages.maths import typeset
from gofish.pages.notebooks import Page
from gofish.pages.pictures import with_pictures

_BOLD_LINK = r"<strong><a [^>]*>[^<]*</a></strong>|<a [^>]*><strong>[^<]*</strong></a>"
_BOXES = "details|div|section|aside|blockquote|table|figure|center|ul|ol"


class Block(NamedTuple):
    """A heading, a paragraph, a list or the like."""

    html: Markup
    level: int  # of a heading, and 0 for all else


def blocks(cell: Mapping[str, Any], page: Page) -> list[Block]:
    """Those of a Markdown cell."""
    return [
        Block(Markup(with_pictures(html, page, cell.get("attachments", {}))), level)
        for html, level in _drawn(cell["source"])
    ]


def prose_html(cell: Mapping[str, Any], page: Page) -> str:
    return "".join(block.html for block in blocks(cell, page))


def displayed_html(data: Mapping[str, Any], page: Page) -> str | None:
    """What a code cell displays, if that needs no script. Types go in JupyterLab's order."""
    if "text/html" in data:
        return with_pictures(data["text/html"], page, {})
    if "text/markdown" in data:
        return f'<div class="prose">{prose_html({"source": data["text/markdown"]}, page)}</div>'
    if "text/latex" in data:
        return f'<div class="prose"><p>{typeset(str(escape(data["text/latex"])))}</p></div>'
    return None


@lru_cache(maxsize=1024)
def _drawn(source: str) -> list[tuple[str, int]]:
    found, depth = [], 0  # A heading inside the writer's own HTML can't be parted from it.
    for tag, html in parts_of(source):
        level = int(tag[1]) if re.fullmatch(r"h\d", tag) and depth <= 0 else 0
        html = re.sub(r"(?s)<pre><code( class=[^>]*)>(.*?)</code>", r"<pre\1>\2", html)
        found.append((_as_buttons(typeset(_with_ids(html) if tag else html)), level))
        depth += sum(-1 if end else 1 for end in re.findall(rf"(?i)<(/?)(?:{_BOXES})\b", html))
    return found


def _with_ids(html: str) -> str:
    """Each heading gets the id that JupyterLab gives it."""

    def named(heading: re.Match[str]) -> str:
        return f'<{heading[1]} id="{escape(Markup(heading[2]).striptags().replace(" ", "-"))}">'

    return re.sub(r"(?s)<(h\d)>(?=(.*?)</\1>)", named, html)


def _as_buttons(html: str) -> str:
    """A paragraph of nothing but bold links is a choice of ways on."""
    if re.fullmatch(rf"<p>(?:(?:{_BOLD_LINK})[\s·]*)+</p>\n", html):
        return f'<p class="ways">{" ".join(re.findall(_BOLD_LINK, html))}</p>\n'
    return html
