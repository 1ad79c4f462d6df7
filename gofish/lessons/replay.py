"""Stepping through a finished game with every hand open."""

from collections.abc import Sequence
from functools import partial

from gofish.engine.game import Game
from gofish.lessons.case import Case
from gofish.lessons.stage import Choice, Stage
from gofish.players.advice import Moment, moments
from gofish.render.words import Voice


class Replay:
    """`move` is how many asks have been played. `moments` are your asks that mattered, by move."""

    def __init__(self, history: Sequence[Game], you: str | None) -> None:
        self.history, self.you = history, you
        self.move, self._run = 0, object()
        cases = list(map(Case, history, history[1:]))
        yours = [move for move, case in enumerate(cases) if case.asked.player == you]
        asks = [
            (cases[move].before.view(cases[move].asked.player), cases[move].ask) for move in yours
        ]
        self.moments: dict[int, Moment] = {yours[found.index]: found for found in moments(asks)}

    @property
    def moves(self) -> int:
        """How many asks the game took."""
        return len(self.history) - 1

    def go_to(self, move: int) -> None:
        """The next ask is played out. Any other is shown at once."""
        move = min(max(move, 0), self.moves)
        if move != self.move + 1:
            self._run = object()
        self.move = move

    def stage(self, more: Sequence[Choice]) -> Stage:
        """The table at this move."""
        game = self.history[self.move]
        prompt = f"Replay: {self.move} of {self.moves} asks."
        if self.move in self.moments:
            prompt = self.moments[self.move].text
        elif game.turn:
            prompt += f" {Voice(game, self.you).does(game.turn, 'ask')} next."
        choices = [
            Choice("Back", partial(self.go_to, self.move - 1), style="tool"),
            Choice("Next", partial(self.go_to, self.move + 1), style="tool"),
            *more,
        ]
        return Stage(game, self.you, self._run, game.players, prompt=prompt, choices=choices)
