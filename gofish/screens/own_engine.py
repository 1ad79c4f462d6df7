"""Our table, with a learner's own engine making every move."""

from collections.abc import Sequence
from dataclasses import replace
from pprint import pformat

from gofish.engine.game import Game
from gofish.i18n import say
from gofish.lessons.exercises.checked import Checked
from gofish.lessons.own_engine.calls import opening, playing
from gofish.lessons.own_engine.referee import Difference, OwnEngine
from gofish.matches.match import Match
from gofish.matches.setup import Setup
from gofish.render.html import Markup, tag
from gofish.screens.panel import Panel
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.move import Move
from gofish.table.spec import Spec


def own_table(parts: Sequence[object]) -> Screen:
    """A game against the computer."""
    panel = _OwnGame(OwnEngine(parts))
    return Screen(TablePart(panel.spec, panel.match), panel)


class _OwnGame(Panel):
    """The table shows a move only once their code has made it, and stops where that goes wrong."""

    def __init__(self, engine: OwnEngine) -> None:
        self._engine, self.match = engine, Match(Setup())
        self.match.follows_links = False  # A link could name rules that they have not written.
        self._made: list[Game] = []
        self._fault: Checked | None = None

    def spec(self) -> Spec:
        history = self.match.session.history
        if self._made[-1:] != history[len(self._made) - 1 : len(self._made)]:
            self._made, self._fault = [], None  # another game
        try:
            for game in [] if self._fault else history[len(self._made) :]:
                self._engine.follow(
                    playing(Move(self._made[-1], game)) if self._made else opening(game)
                )
                self._made.append(game)
        except Difference as difference:
            self._fault = difference.checked
        spec = self.match.spec()
        if not self._fault:
            return spec
        stopped = say("Your engine and the rules disagree here, so the game has stopped.")
        return replace(spec, game=(self._made or history)[-1], lead="", prompt=stopped, choices=[])

    def draw(self) -> Markup:
        if self._fault:
            return self._fault._repr_html_()
        text = pformat(self._engine.state, width=70, compact=True, sort_dicts=False)
        summary = tag("summary", say("Peek at your engine's game"))
        return tag("details", summary, tag("pre", text, style="white-space:pre-wrap"))
