"""The widget that `play` gives."""

from typing import Any

from traitlets import Instance, observe

from gofish.engine.forbidden import IllegalAsk
from gofish.engine.game import Game
from gofish.hosts.jupyter.widget import ScreenWidget
from gofish.i18n.breaches import Breach
from gofish.i18n.language import speaking
from gofish.matches.match import Match
from gofish.screens.screen import Screen
from gofish.table.move import Move


class Table(ScreenWidget):
    """`game` is never sent to the page. Setting it starts that game, with you in the first seat."""

    game = Instance(Game)

    def __init__(self, screen: Screen, match: Match) -> None:
        self._match = match
        super().__init__(screen, game=match.session.game)

    def followed(self) -> dict[str, object]:
        game = self._match.session.game
        return {"game": game, "done": game.is_over}

    @observe("game")
    def _start(self, change: Any) -> None:
        if change.new is not self._match.session.game:
            with self._lock, speaking(self.screen.language):
                self._match.give(change.new)
                self.redraw()

    def ask(self, rank: object, player: object = None, suit: object = None) -> None:
        """Do what a tap does, and let the computer reply. A forbidden ask raises `IllegalAsk`."""
        with self._lock, speaking(self.screen.language):
            match, game = self._match, self._match.session.game
            if not game.is_over and game.turn != match.seat.name:
                raise IllegalAsk.of(Breach("out-of-turn"))
            match.seat.ask(Move(game, game.ask(rank, player, suit)).ask)
            self.redraw()
