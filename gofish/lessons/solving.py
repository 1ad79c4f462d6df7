"""Solving a puzzle by what is shown, so that no answer rests on a lucky guess."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.lessons.case import Case
from gofish.lessons.goals import Goal
from gofish.lessons.showing import Showing

Line = tuple[Ask, ...]


class Solver:
    """`first` are the asks that the learner has watched before the puzzle starts."""

    def __init__(self, showing: Showing, first: Sequence[Ask], goal: Goal, deals: int = 12) -> None:
        self.showing, self.first, self.goal, self._deals = showing, first, goal, deals
        self.start = _play(showing.position, first)

    @cached_property
    def fitting(self) -> list[Game]:
        """Other deals that fit everything the learner has seen."""
        deals = list(islice(self._fitting(), self._deals))
        if len(deals) < self._deals:
            raise ValueError("Too few deals fit these first asks to check the puzzle. Use fewer.")
        return deals

    def _fitting(self) -> Iterator[Game]:
        seen = self.showing.seen(self.start)
        since = {*self.start.laid, *self.start.hand(self.start.players[0])}
        for other in self.showing.lookalikes(self._deals * 200, since):
            with suppress(ValueError):
                if self.showing.seen(game := _play(other, self.first)) == seen:
                    yield game

    def over(self, cases: Sequence[Case]) -> bool:
        """Whether these asks end the try, in success or not."""
        if not cases:
            return False
        return (
            self.goal.met(cases)
            or len(cases) == self.goal.most
            or cases[-1].after.turn != self.start.turn
        )

    def is_sure(self, line: Line) -> bool:
        """Whether these asks reach the goal whatever the hidden cards are."""
        return all(self._reaches(game, line) for game in self.fitting)

    def _reaches(self, game: Game, line: Line) -> bool:
        cases: list[Case] = []
        for ask in line:
            if self.over(cases) or ask not in game.legal_asks():
                break
            cases.append(Case(game, game := game.ask(*ask)))
        return bool(cases) and self.goal.met(cases)

    def lines(self) -> Iterator[Line]:
        """Every way to the goal in the real deal, shortest first."""
        tries: list[list[Case]] = [[]]
        for cases in tries:
            game = cases[-1].after if cases else self.start
            if not self.over(cases):
                tries += [[*cases, Case(game, game.ask(*ask))] for ask in game.legal_asks()]
            elif self.goal.met(cases):
                yield tuple(case.ask for case in cases)

    def solution(self) -> Line:
        """The shortest way that is sure to work."""
        for line in self.lines():
            if self.is_sure(line):
                return line
        raise ValueError(
            "No asks are sure to reach this goal from what the learner can see. "
            'Change the cards, or add a peek, such as peek=["Computer", "stock"].'
        )


def _play(game: Game, asks: Sequence[Ask]) -> Game:
    for ask in asks:
        game = game.ask(*ask)
    return game
