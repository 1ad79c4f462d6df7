"""Players that are functions in this program, as a notebook's are."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from gofish.engine.game import Game
from gofish.i18n import say
from gofish.players.faults import PlayerError, in_game, raising_line
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES
from gofish.players.turns import stream, take_turn
from gofish.tournaments.contest import LeftOut, Round
from gofish.tournaments.progress import Pace
from gofish.tournaments.results import MOST_ASKS
from gofish.tournaments.streams import captured_output

SLOW_DEAL = 2.0  # seconds


class InProcessPlayers:
    """They take turns with the one `random` module, and each finds it as it left it."""

    deals_at_once = 1

    def __init__(
        self,
        players: Mapping[str, Strategy],
        printed: dict[str, str],
        problems: dict[str, PlayerError],
    ) -> None:
        self._players, self._printed, self._problems = players, printed, problems
        self._states: dict[str, Any] = {}  # of `random`, for each player that is not built in
        self._holder = ""  # whose state `random` is in
        self._game: Game | None = None
        self._deal_began = perf_counter()

    @contextmanager
    def running(self) -> Iterator[None]:
        """If a slow deal is interrupted, `problems` says which line was being run."""
        try:
            with captured_output(self._printed, self._on_turn):
                yield
        except KeyboardInterrupt as interrupt:
            is_slow = perf_counter() - self._deal_began > SLOW_DEAL
            if is_slow and self._game and (place := raising_line(interrupt)):
                name = self._on_turn()
                what = say("{name} was still thinking. Is it in a loop that never ends?", name=name)
                self._problems[name] = in_game(PlayerError(what, place), self._game)
            raise

    def begin(self, names: Sequence[str], seats: int) -> None:
        """The built-in players never use `random`."""
        self._states = dict.fromkeys(
            name for name in names if self._players[name] not in STRATEGIES.values()
        )

    def play(self, rounds: Sequence[Round], pace: Pace) -> list[Game]:
        """One game after another."""
        [(fixtures, luck)], self._deal_began = rounds, perf_counter()
        for place, name in enumerate(self._states):
            random.seed(luck + place)
            self._states[name], self._holder = random.getstate(), name
        try:
            return [self._play_game(*fixture, pace) for fixture in fixtures]
        except PlayerError as error:
            raise LeftOut({self._on_turn(): error}) from None

    def _on_turn(self) -> str:
        return (self._game and self._game.turn) or ""

    def _play_game(self, game: Game, luck: Mapping[str, float], pace: Pace) -> Game:
        rngs = {name: stream(key) for name, key in luck.items()}
        for _ in range(MOST_ASKS):
            if (name := game.turn) is None:
                break
            self._game = game
            if name != self._holder and name in self._states:
                self._states[self._holder], self._holder = random.getstate(), name
                random.setstate(self._states[name])
            began = perf_counter()
            game = take_turn(game, self._players[name], rngs[name], name)
            if name in self._states:
                pace.add(name, perf_counter() - began)
        self._game = None
        return game
