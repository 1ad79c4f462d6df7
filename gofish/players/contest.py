"""Playing a tournament's games."""

import random
from collections.abc import Callable, Iterator, Mapping
from random import Random

from gofish.engine.dealing import deal
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.players.faults import PlayerError
from gofish.players.results import MOST_ASKS, Results
from gofish.players.simple import Strategy
from gofish.players.tally import Tally
from gofish.players.turns import stream, take_turn


def usual_seats(players: int) -> int:
    """Up to six players share one table. More than that play two at a time."""
    return players if players <= 6 else 2


class Contest:
    """A tournament in progress: its `results` so far, and the `game` being played."""

    def __init__(
        self, players: Mapping[str, Strategy], games: int, rules: Rules, seed: int, seats: int
    ) -> None:
        self._players, self._games, self._rules = dict(players), games, rules
        self._seed, self._seats = seed, seats
        self.game: Game | None = None
        self.before_turn: Callable[[Game], object] | None = None
        self.results = Results(self._new_tally())

    def play(self) -> Iterator[None]:
        """Play deal after deal, pausing after each.

        When a player goes wrong it is left out, and the race starts again, so that the others'
        results are just what they would have been without it.
        """
        while len(self._players) > 1 and self.results.games < self._games:
            try:
                self._play_deal()
            except PlayerError as error:
                self._leave_out(self.on_turn(), error)
            yield

    def on_turn(self) -> str:
        """Whose code is running, if anybody's is."""
        return (self.game and self.game.turn) or ""

    def _play_deal(self) -> None:
        """Stand everyone in a ring, and start one table at each place: so all take every seat."""
        results, tally = self.results, self.results._tally
        luck = stream(self._seed, tally.deals)
        number = 1 + int(luck.random() * 999_999_999)
        ring = sorted(self._players, key=lambda _: luck.random())
        random.seed(luck.random())  # for players that use `random` and not their own rng
        wins, stopped = dict.fromkeys(ring, 0.0), 0
        for first in range(len(ring)):
            table = (ring + ring)[first : first + tally.seats]
            rngs = {name: stream(luck.random()) for name in table}
            game = self._play_game(deal(self._rules, table, seed=number), rngs)
            stopped += not game.is_over
            scores = {name: game.score(name) for name in table}
            winners = [name for name in table if scores[name] == max(scores.values())]
            for name in winners:
                wins[name] += 1 / len(winners)
        tally.add_deal(wins)
        if stopped:
            results.stopped_games += stopped
            results.first_stopped_deal = results.first_stopped_deal or number

    def _play_game(self, game: Game, rngs: Mapping[str, Random]) -> Game:
        for _ in range(MOST_ASKS):
            name = game.turn
            if name is None:
                break
            self.game = game
            if self.before_turn:
                self.before_turn(game)
            game = take_turn(game, self._players[name], rngs[name], name)
        self.game = None
        return game

    def _leave_out(self, name: str, error: PlayerError) -> None:
        del self._players[name]
        self.game = None
        self.results.problems[name] = error
        self.results = Results(self._new_tally(), self.results.problems, self.results.printed)

    def _new_tally(self) -> Tally:
        return Tally(self._players, max(2, min(self._seats, len(self._players))))
