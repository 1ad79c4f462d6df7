"""Choosing who sits across the table, by their face."""

from functools import partial

from gofish.i18n import N_, say
from gofish.i18n.nouns import seat_name
from gofish.matches.keeping import beat
from gofish.matches.match import Match
from gofish.players.characters import CHARACTERS, EASIEST_FIRST
from gofish.players.turns import player_name
from gofish.render.html import Markup, tag
from gofish.screens.messages import PanelState
from gofish.screens.panel import Panel

HABITS = {
    "Felicity": N_("Keeps her secrets."),
    "Alan": N_("Remembers nothing."),
    "Eddie": N_("Asks for high cards."),
    "Betty": N_("Remembers three asks."),
    "Danielle": N_("Counts the cards."),
    "Charlie": N_("Never forgets."),
    "memory": N_("Listens to your asks."),
    "expert": N_("The hardest of all."),
}


class Opponents(Panel):
    """The page's script draws the faces, and ticks each character that the learner has beaten."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._drawn: tuple[object, PanelState] | None = None

    @property
    def _is_choosing(self) -> bool:
        """Whether the table holds only the game that it began with, which nobody has touched."""
        match = self._match
        return match.opened == "" and match.setup == match.usual and match.untouched

    def state(self) -> PanelState:
        """It is drawn again only for another set-up, and not after every ask."""
        now = self._match.setup, self._is_choosing
        if not self._drawn or self._drawn[0] != now:
            self._drawn = now, super().state()
        return {**self._drawn[1], "problem": self.problem}

    def draw(self) -> Markup:
        setup = self._match.setup
        seat = next((name for name in setup.players if name not in setup.people), "Computer")
        playing = player_name(setup.strategy(seat))
        faces = [self._face(name, name == playing) for name in (*EASIEST_FIRST, "memory", "expert")]
        return tag(
            "div",
            tag("p", say("Who will you play? Easiest first."), class_="title"),
            tag("div", faces, class_="opponents"),
            data_choosing=self._is_choosing,
        )

    def _face(self, name: str, is_playing: bool) -> Markup:
        is_character = name in CHARACTERS
        label = (
            name if is_character else say("Expert") if name == "expert" else seat_name("Computer")
        )
        marks = is_character and [
            tag("i", "✓ ", say("beaten"), class_="beaten"),
            tag("i", say("try next"), class_="suggested"),
        ]
        face = tag("img", data_face=name if is_character else "Computer")
        return self.starter(
            f"level-{name}",
            [face, tag("span", tag("b", label), tag("small", say(HABITS[name])), marks)],
            partial(self._choose, name),
            pressed=is_playing and not self._is_choosing,
            data_tick=is_character and beat(name),
        )

    def _choose(self, name: str, by_hand: bool) -> None:
        match = self._match
        setup = match.setup.against(name)
        if setup != match.setup or match.untouched or match.session.game.is_over:
            match.by_hand = by_hand
            match.change(setup)
