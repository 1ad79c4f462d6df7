"""Playing a tournament's deals, and keeping its results."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from math import ceil
from operator import index
from typing import NamedTuple, Protocol, SupportsIndex

from gofish.engine.dealing import deal
from gofish.engine.decks import Deck
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.i18n.text import quoted
from gofish.players.faults import PlayerError
from gofish.players.turns import stream
from gofish.tournaments.progress import Pace, progress
from gofish.tournaments.results import Results
from gofish.tournaments.statistics import Tally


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
    """Wherever the players' code runs. `begin` and `play` may raise `LeftOut`."""

    deals_at_once: int

    def running(self) -> AbstractContextManager[object]:
        """What must surround the whole race."""

    def begin(self, names: Sequence[str], seats: int) -> None:
        """Get these players ready for the first deal."""

    def play(self, rounds: Sequence[Round], pace: Pace) -> list[Game]:
        """Each of their games, played to its end or for `MOST_ASKS` asks."""


class Contest:
    """A tournament and its `results` so far. A `ValueError` says why it can't be played.

    Unless `seats` is given, up to six players share one table, and more play two at a time.
    """

    def __init__(
        self,
        names: Iterable[str],
        games: object,
        rules: Rules,
        seed: object,
        seats: int | None = None,
        deck: Deck | None = None,
    ) -> None:
        if isinstance(games, float) and games.is_integer():
            games = int(games)
        if not isinstance(games, SupportsIndex) or index(games) < 1:
            raise ValueError(f"games must be a whole number from 1, not {quoted(games)}.")
        if not isinstance(seed, SupportsIndex):
            raise ValueError(f"seed must be a whole number, not {quoted(seed)}.")
        self._names, self._games, self._seed = list(names), index(games), index(seed)
        self._rules, self._deck = rules, deck
        self._seats = min(seats or (6 if len(self._names) <= 6 else 2), len(self._names))
        deal(rules, map(str, range(self._seats)), seed=0, deck=deck)  # It raises if they can't.
        self.results = Results(Tally(self._names, self._seats))

    def play(self, players: Players) -> None:
        """Play deal after deal, until there are enough or somebody interrupts.

        When a player goes wrong it is left out, and the race starts again, so that the others'
        results are just what they would have been without it.
        """
        fewest = 3 if self._rules.hand_size == "all" else 2
        try:
            with progress(self._games) as show, players.running():
                pace = Pace(self.results.slow, lambda: show(self.results))
                while len(self._names) >= fewest and self.results.games < self._games:
                    try:
                        self._play_deals(players, pace)
                    except LeftOut as left:
                        self.leave_out(left.problems)
                    show(self.results)
        except KeyboardInterrupt:
            self.results.interrupted = True

    def leave_out(self, problems: dict[str, PlayerError]) -> None:
        """Start again without these players."""
        self._names = [name for name in self._names if name not in problems]
        self._seats = max(2, min(self._seats, len(self._names)))
        old = self.results
        old.problems.update(problems)
        self.results = Results(Tally(self._names, self._seats), old.problems, old.printed, old.slow)

    def _play_deals(self, players: Players, pace: Pace) -> None:
        """Only a few at first, so that a fault shows soon."""
        if not (done := self.results.games // self._seats):
            players.begin(self._names, self._seats)
        count = min(players.deals_at_once, max(done, 1), ceil(self._games / self._seats) - done)
        games = players.play([self._deal(done + place) for place in range(count)], pace)
        for first in range(0, len(games), len(self._names)):
            self.results.add_deal(games[first : first + len(self._names)])

    def _deal(self, place: int) -> Round:
        """Stand everyone in a ring, and start one table at each place: so all take every seat."""
        luck = stream(self._seed, place)
        number = 1 + int(luck.random() * 999_999_999)
        ring = sorted(self._names, key=lambda _: luck.random())
        spare = luck.random()
        tables = [(ring + ring)[first : first + self._seats] for first in range(len(ring))]
        fixtures = [
            Fixture(
                deal(self._rules, table, seed=number, deck=self._deck),
                {name: luck.random() for name in table},
            )
            for table in tables
        ]
        return Round(fixtures, spare)
