"""How a learner's Python did. It draws itself in a notebook."""

from dataclasses import dataclass
from typing import Literal

from gofish.i18n import say
from gofish.players.faults import Line, Place, line_of, quote_line
from gofish.render.html import Markup, tag

_COLOURS = {"not tried yet": "#7d8890", "wrong": "#d9771a", "right": "#2c9a52"}


@dataclass(frozen=True)
class Checked:
    """`picture` shows a case that failed, and `place` is where the code stopped, if it did."""

    verdict: Literal["not tried yet", "wrong", "right"]
    words: str
    picture: Markup | None = None
    hint: str = ""
    solution: str = ""
    place: Place | None = None
    cause: str = ""  # the kind of fault, as an id

    @property
    def line(self) -> Line | None:
        """The line for an editor to mark."""
        return line_of(self.place)

    def __repr__(self) -> str:
        return "\n".join([self.words, *quote_line(self.place)])

    def _repr_html_(self) -> Markup:
        solution = self.solution and _folded(say("Show a solution"), tag("pre", self.solution))
        return tag(
            "div",
            tag("p", self.words),
            self.place and tag("pre", "\n".join(quote_line(self.place))),
            self.picture,
            self.hint and _folded(say("Show a hint"), tag("p", say(self.hint)), solution),
            class_="tex2jax_ignore mathjax_ignore",
            style=f"border-left:5px solid {_COLOURS[self.verdict]};padding:4px 12px",
        )


def _folded(summary: str, *inside: object) -> Markup:
    return tag("details", tag("summary", summary, style="cursor:pointer;padding:6px 0"), inside)
