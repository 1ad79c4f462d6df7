"""What everything on paper is made of: a document of sheets, with boxes or a table on each."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from gofish.i18n import say
from gofish.i18n.language import language
from gofish.render.html import Markup, tag


@cache
def _style() -> Markup:
    return Markup((Path(__file__).parents[1] / "web/paper/paper.css").read_text(encoding="utf-8"))


def document(title: str, *sheets: object) -> str:
    """A whole file, which needs no other."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", _style()),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', sheets), lang=language())}\n"


def pupils_sheet(title: str, *body: object, name: str = "") -> Markup:
    """It starts a new page. With no `name`, there is a line to write one on."""
    line = tag("p", say("Name:"), tag("bdi", name), class_="name")
    return tag("section", tag("header", tag("h1", title), line), body, class_="sheet")


def teachers_sheet(title: str, *body: object) -> Markup:
    """It starts a new page, in smaller type."""
    return tag("section", tag("header", tag("h1", title)), body, class_="sheet key")


def box(number: int, question: str, *body: object) -> Markup:
    """One question, which is never split between pages."""
    return tag("div", tag("p", tag("b", f"{number}. {question}")), body, class_="box")


def writing_lines(count: int = 1) -> Markup:
    """Room for an answer in the pupil's own words."""
    return tag("div", [tag("div")] * count, class_="lines")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    """Its headings come again on each page."""
    head = tag("thead", tag("tr", [tag("th", heading) for heading in headings]))
    body = [tag("tr", [tag("td", cell) for cell in row]) for row in rows]
    return tag("table", head, tag("tbody", body))
