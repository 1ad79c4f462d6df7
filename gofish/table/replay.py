"""Stepping through a finished game with every hand open."""

from collections.abc import Sequence
from functools import partial

from gofish.analysis.review import Highlight, highlights
from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.i18n import say
from gofish.i18n.language import cache_by_language
from gofish.render.narration import Voice
from gofish.table.move import Move
from gofish.table.spec import Choice, Spec


class Replay:
    """`move` is how many asks have been played. `highlights` are your best and worst, by move."""

    def __init__(self, history: Sequence[Game], you: str | None, move: int = 0) -> None:
        self.history, self.you = history, you
        self.move, self._run = min(max(move, 0), self.moves), object()
        self._quiet = False
        made = list(map(Move, history, history[1:]))
        yours = [move for move, one in enumerate(made) if one.asked.player == you]
        asks = [(made[move].before.view(made[move].asked.player), made[move].ask) for move in yours]
        self.highlights = {yours[one.index]: one for one in _highlights(tuple(asks))}

    @property
    def moves(self) -> int:
        """How many asks the game took."""
        return len(self.history) - 1

    def go_to(self, move: int, quietly: bool = True) -> None:
        """The next ask is played out, and any other shown at once. `quietly` scrolls nothing."""
        move = min(max(move, 0), self.moves)
        if move != self.move + 1:
            self._run = object()
        self.move, self._quiet = move, quietly

    def spec(self, more: Sequence[Choice]) -> Spec:
        """The table at this move."""
        game = self.history[self.move]
        prompt = say("Replay: {move} of {moves} asks.", move=self.move, moves=self.moves)
        if self.move in self.highlights:
            prompt = self.highlights[self.move].text
        elif game.turn:
            prompt += f" {Voice(game, self.you).asks_next(game.turn)}"
        choices = [
            Choice("back", say("Back"), partial(self.go_to, self.move - 1), style="tool"),
            Choice("next", say("Next"), partial(self.go_to, self.move + 1), style="tool"),
            *more,
        ]
        return Spec(
            game,
            self.you,
            self._run,
            game.players,
            quiet=self._quiet,
            prompt=prompt,
            choices=choices,
            is_replay=True,
        )


@cache_by_language(64)
def _highlights(asks: tuple[tuple[View, Ask], ...]) -> Sequence[Highlight]:
    """They are slow to find, and a room's replay is opened in the server itself."""
    return highlights(asks)
