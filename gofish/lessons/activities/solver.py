"""Solving a puzzle by what is shown, so that no answer rests on a lucky guess."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.lessons.activities.goals import Goal
from gofish.lessons.activities.peeks import Peeks
from gofish.table.move import Move

Line = tuple[Ask, ...]
DEALS = 12  # in which a sure way must work


class Solver:
    """`first` are the asks that the learner has watched before the puzzle starts."""

    def __init__(self, peeks: Peeks, first: Sequence[Ask], goal: Goal) -> None:
        self.peeks, self.first, self.goal = peeks, first, goal
        self.start = _play(peeks.position, first)

    @cached_property
    def fitting(self) -> list[Game]:
        """Other deals that fit everything the learner has seen."""
        deals = list(islice(self._fitting(), DEALS))
        if len(deals) < DEALS:
            raise ValueError("Too few deals fit these first asks to check the puzzle. Use fewer.")
        return deals

    def _fitting(self) -> Iterator[Game]:
        seen = self.peeks.seen(self.start)
        since = {*self.start.laid, *self.start.hand(self.start.players[0])}
        for other in self.peeks.lookalikes(DEALS * 200, since):
            with suppress(ValueError):
                if self.peeks.seen(game := _play(other, self.first)) == seen:
                    yield game

    def over(self, moves: Sequence[Move]) -> bool:
        """Whether these asks end the try, in success or not."""
        if not moves:
            return False
        return (
            self.goal.met(moves)
            or len(moves) == self.goal.most
            or moves[-1].after.turn != self.start.turn
        )

    def is_sure(self, line: Line) -> bool:
        """Whether these asks reach the goal whatever the hidden cards are."""
        return all(self._reaches(game, line) for game in self.fitting)

    def _reaches(self, game: Game, line: Line) -> bool:
        moves: list[Move] = []
        for ask in line:
            if self.over(moves) or ask not in game.legal_asks():
                break
            moves.append(Move(game, game := game.ask(*ask)))
        return bool(moves) and self.goal.met(moves)

    def tries(self) -> Iterator[list[Move]]:
        """Every whole try in the real deal, shortest first."""
        tries: list[list[Move]] = [[]]
        for moves in tries:
            game = moves[-1].after if moves else self.start
            if self.over(moves):
                yield moves
            else:
                tries += [[*moves, Move(game, game.ask(*ask))] for ask in game.legal_asks()]

    def solution(self) -> Line:
        """The shortest way that is sure to work."""
        for moves in self.tries():
            if self.goal.met(moves) and self.is_sure(line := line_of(moves)):
                return line
        raise ValueError(
            "No asks are sure to reach this goal from what the learner can see. "
            'Change the cards, or add a peek, such as peek=["Computer", "stock"].'
        )


def line_of(moves: Sequence[Move]) -> Line:
    return tuple(move.ask for move in moves)


def _play(game: Game, asks: Sequence[Ask]) -> Game:
    for ask in asks:
        game = game.ask(*ask)
    return game
