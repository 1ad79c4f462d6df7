"""Playing games between entries' processes. Only this process has the cards."""

import gc
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from gofish.engine.game import Game
from gofish.engine.views import View
from gofish.players.faults import PlayerError, in_game
from gofish.players.strategies import strategy
from gofish.players.turns import stream, take_turn
from gofish.tournaments.contest import LeftOut, Round
from gofish.tournaments.entries.process import Process
from gofish.tournaments.entries.starting import Starter
from gofish.tournaments.entries.wire import changes
from gofish.tournaments.progress import Pace
from gofish.tournaments.results import MOST_ASKS

AT_ONCE = 4  # games with an entry that may remember; more only push each other out of the caches


class IsolatedPlayers:
    """An entry that may remember things has a process for each seat, so none meets a deal twice.

    Each of those has one game at a time, in a fixed order. An entry that can't remember has one
    process, which is sent its turns in many games together, as waking a process is slow.
    """

    deals_at_once = 16

    def __init__(self, starter: Starter) -> None:
        self._starter = starter
        self._processes: dict[tuple[str, int], Process] = {}  # by name and seat
        self._problems: dict[str, PlayerError] = {}
        self._ended: dict[int, Game] = {}  # by table
        self._turns: dict[Process, list[object]] = defaultdict(list)  # that are not yet sent

    @contextmanager
    def running(self) -> Iterator[None]:
        threshold = gc.get_threshold()
        gc.set_threshold(200_000)  # Games have no cycles, and hundreds are slow to search for any.
        try:
            with self._starter.watching():
                yield
        finally:
            gc.set_threshold(*threshold)

    def begin(self, names: Sequence[str], seats: int) -> None:
        """New processes and new copies, which hold nothing from a race that was given up."""
        self._starter.end_all()
        self._processes = {}
        wanted = [name for name in names if self._starter.entries[name].file]
        for seat in range(seats):
            started = self._starter.start(wanted)
            self._processes |= {(one.name, n): one for one in started for n in range(seat, seats)}
            wanted = [one.name for one in started if one.may_remember]

    def play(self, rounds: Sequence[Round], pace: Pace) -> list[Game]:
        """The deals go on after a fault, so that one new start does for every bad entry in them."""
        fixtures = [fixture for one in rounds for fixture in one.fixtures]
        needs = [  # the processes that can't be in another game at the same time
            {one for one in self._seated(game).values() if one.may_remember} for game, _ in fixtures
        ]
        seats, tables = len(fixtures[0].luck), len(rounds[0].fixtures)
        waiting = sorted(  # so that those that follow each other can usually play at once
            range(len(fixtures)), key=lambda n: (bool(needs[n]), n // tables, n % tables % seats)
        )
        playing: dict[int, Iterator[bool]] = {}
        self._problems = {}
        while waiting or playing:
            held = [needs[table] for table in playing if needs[table]]
            while waiting and len(held) < AT_ONCE and all(map(needs[waiting[0]].isdisjoint, held)):
                table = waiting.pop(0)
                playing[table] = self._play_game(table, *fixtures[table], pace)
                if needs[table]:
                    held.append(needs[table])
            playing = {table: game for table, game in playing.items() if next(game, False)}
            for process in [*self._turns]:
                process.send(self._turns.pop(process))
        if self._problems:
            raise LeftOut(self._problems)
        return [self._ended[table] for table in range(len(fixtures))]

    def _seated(self, game: Game) -> dict[str, Process]:
        """A built-in player has no process."""
        places = ((name, seat) for seat, name in enumerate(game.players))
        return {place[0]: self._processes[place] for place in places if place in self._processes}

    def _play_game(
        self, table: int, game: Game, luck: Mapping[str, float], pace: Pace
    ) -> Iterator[bool]:
        """It pauses while an entry thinks. Whatever is in `_turns` must then be sent."""
        if self._problems.keys() & luck:
            return
        processes = self._seated(game)
        views: dict[str, View] = {}  # the last that each was sent
        rngs = {name: stream(key) for name, key in luck.items() if name not in processes}
        for _ in range(MOST_ASKS):
            if (turn := game.turn) is None:
                break
            if (process := processes.get(turn)) is None:
                game = take_turn(game, strategy(self._starter.entries[turn].label), rngs[turn])
                continue
            before, view = views.get(turn), game.view(turn)
            views[turn] = view
            news = changes(before, view, process.events_sent) if before else view
            self._turns[process].append((table, luck[turn], news))
            if process.may_remember:  # It has no other game to wait for.
                process.send(self._turns.pop(process))
            yield True
            try:
                game = game.ask(*process.answer(self._starter.seconds, "ask"))
            except (PlayerError, ValueError) as error:  # the latter if it has changed its view
                self._problems.setdefault(turn, in_game(PlayerError(str(error)), game))
                break
            pace.add(turn, process.took)
        self._ended[table] = game
