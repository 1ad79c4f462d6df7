"""Players that are functions in this program, as a notebook's are."""

import random
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import Any

from gofish.engine.game import Game
from gofish.players.faults import PlayerError
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES
from gofish.players.turns import stream, take_turn
from gofish.tournaments.contest import Fixture, LeftOut, Round
from gofish.tournaments.pace import Pace
from gofish.tournaments.results import MOST_ASKS


class InProcessPlayers:
    """They take turns with the one `random` module, and each finds it as it left it."""

    deals_at_once = 1

    def __init__(self, players: Mapping[str, Strategy], pace: Pace) -> None:
        self._players, self._pace = players, pace
        self._states: dict[str, Any] = {}  # of `random`, for each player that is not built in
        self._holder = ""  # whose state `random` is in
        self.game: Game | None = None

    def on_turn(self) -> str:
        """Whose code is running, if anybody's is."""
        return (self.game and self.game.turn) or ""

    def begin(self, names: Sequence[str]) -> None:
        """The built-in players never use `random`."""
        self._states = dict.fromkeys(
            name for name in names if self._players[name] not in STRATEGIES.values()
        )

    def play(self, rounds: Sequence[Round]) -> list[Game]:
        """One game after another."""
        return [game for one in rounds for game in self._play_round(*one)]

    def _play_round(self, fixtures: Sequence[Fixture], luck: float) -> list[Game]:
        for place, name in enumerate(self._states):
            random.seed(luck + place)
            self._states[name], self._holder = random.getstate(), name
        try:
            games = [self._play_game(*fixture) for fixture in fixtures]
        except PlayerError as error:
            raise LeftOut({self.on_turn(): error}) from None
        self.game = None
        return games

    def _play_game(self, game: Game, luck: Mapping[str, float]) -> Game:
        rngs = {name: stream(key) for name, key in luck.items()}
        for _ in range(MOST_ASKS):
            if (name := game.turn) is None:
                break
            self.game = game
            if name != self._holder and name in self._states:
                self._states[self._holder], self._holder = random.getstate(), name
                random.setstate(self._states[name])
            began = perf_counter()
            game = take_turn(game, self._players[name], rngs[name], name)
            if name in self._states:
                self._pace.add(name, perf_counter() - began)
        return game
