"""Playing a tournament's deals, and keeping its results."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple, Protocol

from gofish.engine.dealing import deal
from gofish.engine.decks import Deck
from gofish.engine.game import Game
from gofish.engine.position import leaders
from gofish.engine.rules import Rules
from gofish.players.faults import PlayerError
from gofish.players.turns import stream
from gofish.tournaments.results import Results
from gofish.tournaments.statistics import Tally


def usual_seats(players: int) -> int:
    """Up to six players share one table. More than that play two at a time."""
    return players if players <= 6 else 2


class Fixture(NamedTuple):
    """A game that is to be played, and the key to each player's `rng` in it."""

    game: Game
    luck: dict[str, float]


class Round(NamedTuple):
    """One deal's games, one for each player, and the key to the `random` module in them."""

    fixtures: list[Fixture]
    luck: float


class LeftOut(Exception):
    """Some players went wrong."""

    def __init__(self, problems: dict[str, PlayerError]) -> None:
        self.problems = problems


class Players(Protocol):
    """Wherever the players' code runs. Either method may raise `LeftOut`."""

    deals_at_once: int

    def begin(self, names: Sequence[str]) -> None:
        """Get these players ready for the first deal."""

    def play(self, rounds: Sequence[Round]) -> list[Game]:
        """Each of their games, played to its end or for `MOST_ASKS` asks."""


class Contest:
    """A tournament in progress, and its `results` so far."""

    def __init__(
        self,
        names: Iterable[str],
        games: int,
        rules: Rules,
        seed: int,
        seats: int,
        deck: Deck | None = None,
    ) -> None:
        self._names, self._games, self._rules = list(names), games, rules
        self._seed, self.seats, self._deck = seed, seats, deck
        self.results = Results(self._new_tally())

    def play(self, players: Players) -> Iterator[None]:
        """Play deal after deal, pausing after each few.

        When a player goes wrong it is left out, and the race starts again, so that the others'
        results are just what they would have been without it.
        """
        fewest = 3 if self._rules.hand_size == "all" else 2
        while len(self._names) >= fewest and self.results.games < self._games:
            try:
                if not self.results.games:
                    players.begin(self._names)
                self._play_deals(players)
            except LeftOut as left:
                self.leave_out(left.problems)
            yield

    def leave_out(self, problems: dict[str, PlayerError]) -> None:
        """Start again without these players."""
        self._names = [name for name in self._names if name not in problems]
        self.results.problems.update(problems)
        old = self.results
        self.results = Results(self._new_tally(), old.problems, old.printed, old.slow)

    def _play_deals(self, players: Players) -> None:
        """Only a few at first, so that a fault shows soon."""
        done, seats = self.results._tally.deals, self.results._tally.seats
        count = min(players.deals_at_once, max(done, 1), ceil(self._games / seats) - done)
        games = players.play([self._deal(done + place) for place in range(count)])
        for first in range(0, len(games), len(self._names)):
            self._count(games[first : first + len(self._names)])

    def _deal(self, place: int) -> Round:
        """Stand everyone in a ring, and start one table at each place: so all take every seat."""
        luck, seats = stream(self._seed, place), self.results._tally.seats
        number = 1 + int(luck.random() * 999_999_999)
        ring = sorted(self._names, key=lambda _: luck.random())
        spare = luck.random()
        tables = [(ring + ring)[first : first + seats] for first in range(len(ring))]
        fixtures = [
            Fixture(
                deal(self._rules, table, seed=number, deck=self._deck),
                {name: luck.random() for name in table},
            )
            for table in tables
        ]
        return Round(fixtures, spare)

    def _count(self, games: Sequence[Game]) -> None:
        results, wins = self.results, dict.fromkeys(self._names, 0.0)
        for game in games:
            results.add(game)
            winners = leaders(game.scores)
            for name in winners:
                wins[name] += 1 / len(winners)
        results._tally.add_deal(wins)
        if stopped := sum(not game.is_over for game in games):
            results.stopped_games += stopped
            results.first_stopped_deal = results.first_stopped_deal or games[0].deal_number

    def _new_tally(self) -> Tally:
        return Tally(self._names, max(2, min(self.seats, len(self._names))))
