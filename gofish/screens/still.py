"""A screen as a still picture, for a saved notebook. It is made from what the page was sent."""

from html.parser import HTMLParser

from gofish.i18n import say
from gofish.i18n.nouns import counted, seat_name
from gofish.render.html import Markup, join, tag
from gofish.render.layout import UNDEALT
from gofish.render.pictures import small_row
from gofish.screens.messages import TableState
from gofish.screens.screen import Screen

_BOX = "border-left:4px solid #14583f;padding:2px 12px;margin:4px 0"
_CELL = "text-align:left;padding:2px 8px 2px 0"
_LINES = ("p", "li", "h1", "h2", "h3", "div", "tr", "label", "summary")
_LEFT_OUT = ("select", "script", "style", "svg")


def still_html(screen: Screen) -> Markup:
    table, (first, *rest) = screen.state["table"], still_words(screen) or [""]
    return tag(
        "div",
        first and tag("p", tag("b", first)),
        table and _table(table, {code: one["name"] for code, one in screen.state["faces"].items()}),
        [tag("p", line) for line in rest],
        class_="tex2jax_ignore mathjax_ignore",
        style=_BOX,
    )


def still_words(screen: Screen) -> list[str]:
    """The question, and then what there is to choose, or else the answer and its reply."""
    table, panel = screen.state["table"], screen.state["beside"]
    reader = _Reader()
    if panel and (screen.state["kind"] == "lesson" or not table):
        reader.feed(panel["html"])
        reader.end_line()
    lines = reader.lines
    if reader.choices:
        lines.append(say("The choices: {choices}", choices=" · ".join(reader.choices)))
    if screen.answer and not any(screen.answer in line for line in lines[1:]):
        lines.insert(1, say("Your answer: {answer}", answer=screen.answer))
    if table and screen.state["kind"] == "lesson":
        lines.insert(1, table["prompt"])
    elif table:
        lines += [say("A game of Go Fish"), *table["log"][-3:], table["result"]]
    return [line.strip() for line in lines if line.strip()]


def _table(table: TableState, faces: dict[str, str]) -> Markup:
    scene, rows = table["scene"], []
    for player, seat in zip(table["players"], scene["seats"], strict=True):
        books = seat["books"] and seat["score"]
        note = f" ({say('dealer')})" if "dealer" in player["tags"] else ""
        rows.append(
            (
                seat_name(player["name"]) + note,
                join(small_row(seat["cards"], faces), " ", books or ""),
            )
        )
    pile = scene["at"] == UNDEALT and [small_row([""] * 5), " "]
    rows.append((say("Stock"), join(pile, counted(scene["stock"], "card"))))
    cells = [
        tag("tr", tag("th", name, style=_CELL), tag("td", held, style=_CELL)) for name, held in rows
    ]
    return tag("table", cells)


class _Reader(HTMLParser):
    """A panel's lines of words, and the labels of its answers. Other controls are left out."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.choices: list[str] = []
        self._text, self._skipping, self._is_answer = "", "", False

    def end_line(self) -> None:
        (self.choices if self._is_answer else self.lines).extend(
            filter(None, [" ".join(self._text.split())])
        )
        self._text, self._is_answer = "", False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping:
            return
        named = dict(attrs)
        is_outcome = "outcome" in f"{named.get('class')}".split()
        if is_outcome or tag in (*_LINES, "button"):
            self.end_line()
        is_option = f"{named.get('data-choice')}".startswith(("answer-", "guess-"))
        self._is_answer |= is_outcome or (tag == "button" and is_option)
        self._text += "✓ " if self._is_answer and named.get("aria-pressed") == "true" else ""
        if tag in _LEFT_OUT or (tag == "button" and not self._is_answer):
            self._skipping = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping:
            self._skipping = ""
        elif not self._skipping and tag in (*_LINES, "button"):
            self.end_line()
        elif tag in ("td", "th", "span"):
            self._text += " "

    def handle_data(self, data: str) -> None:
        self._text += "" if self._skipping else data
