"""Playing games between entries' processes. Only this process has the cards."""

import gc
from collections.abc import Generator, Iterable, Mapping, Sequence

from gofish.engine.game import Game
from gofish.players.faults import PlayerError, in_game
from gofish.players.strategies import strategy
from gofish.players.turns import stream, take_turn
from gofish.tournaments.contest import Fixture, LeftOut, Round
from gofish.tournaments.entries.process import Process
from gofish.tournaments.entries.starting import Starter
from gofish.tournaments.pace import Pace
from gofish.tournaments.results import MOST_ASKS

AT_ONCE = 4  # games with an entry that may remember; more only push each other out of the caches
Playing = Generator[None, None, Game]  # It pauses while an entry thinks.


class IsolatedPlayers:
    """An entry that may remember things has a process for each seat, so none meets a deal twice.

    Each of those has one game at a time, in a fixed order. An entry that can't remember has one
    process, which is sent its turns in many games together, as waking a process is slow.
    """

    deals_at_once = 16

    def __init__(self, starter: Starter, seats: int, pace: Pace) -> None:
        self._starter, self._seats, self._pace = starter, seats, pace
        self._processes: dict[tuple[str, int], Process] = {}  # by name and seat
        self._problems: dict[str, PlayerError] = {}
        self._may_remember: set[str] = set()
        self._turns: dict[Process, list[tuple[int, object, object]]] = {}  # that are not yet sent
        self._threshold = gc.get_threshold()

    def __enter__(self) -> "IsolatedPlayers":
        gc.set_threshold(200_000)  # Games have no cycles, and hundreds are slow to search for any.
        return self

    def __exit__(self, *_: object) -> None:
        gc.set_threshold(*self._threshold)

    def begin(self, names: Sequence[str]) -> None:
        """New processes and new copies, which hold nothing from a race that was given up."""
        self._starter.end_all()
        self._processes, self._may_remember = {}, set()
        seats = range(min(self._seats, len(names)))
        wanted = [name for name in names if self._starter.entries[name].file]
        for seat in seats:
            for name, started in self._starter.start(wanted).items():
                if isinstance(started, PlayerError):
                    self._problems[name] = started
                    continue
                process, is_stateless = started
                self._processes |= {(name, one): process for one in seats[seat:]}
                if not is_stateless:
                    self._may_remember.add(name)
            self._raise_problems()
            wanted = [name for name in wanted if name in self._may_remember]

    def play(self, rounds: Sequence[Round]) -> list[Game]:
        """The deals go on after a fault, so that one new start does for every bad entry in them."""
        fixtures = [fixture for one in rounds for fixture in one.fixtures]
        seats, tables = len(fixtures[0].game.players), len(rounds[0].fixtures)
        waiting = sorted(range(len(fixtures)), key=lambda n: (n // tables, n % tables % seats))
        playing: dict[int, Playing] = {}
        ended: dict[int, Game] = {}
        sent: dict[Process, list[int]] = {}  # each one's tables, oldest first

        def play_on(place: int) -> None:
            try:
                next(playing[place])
            except StopIteration as end:
                ended[place] = end.value
                del playing[place]

        while waiting or playing:
            for place in self._free(fixtures, waiting, playing):
                waiting.remove(place)
                playing[place] = self._play_game(place, *fixtures[place])
                play_on(place)
            count = len(playing)
            while 0 < len(playing) == count:
                for process in [one for one in self._turns if one not in sent]:
                    process.send(turns := self._turns.pop(process))
                    sent[process] = [place for place, _, _ in turns]
                for place in sent.pop(next(iter(sent))):
                    play_on(place)
        self._raise_problems()
        return [ended[place] for place in range(len(fixtures))]

    def _free(
        self, fixtures: Sequence[Fixture], waiting: Sequence[int], playing: Iterable[int]
    ) -> list[int]:
        """The waiting games that can start now."""
        held = [self._taken(fixtures[place]) for place in playing if waiting]
        busy, free = {name for names in held for name in names}, []
        room = AT_ONCE - sum(map(bool, held))
        for place in waiting:
            names = self._taken(fixtures[place])
            if not names or (room > 0 and busy.isdisjoint(names)):
                free.append(place)
                room -= bool(names)
            busy |= names
        return free

    def _taken(self, fixture: Fixture) -> set[tuple[str, int]]:
        """The names and seats that can't be in another game at the same time."""
        return {
            (name, seat) for seat, name in enumerate(fixture.luck) if name in self._may_remember
        }

    def _play_game(self, table: int, game: Game, luck: Mapping[str, float]) -> Playing:
        if self._problems.keys() & luck:
            return game
        starts, rngs, known = {}, {}, dict.fromkeys(luck, 0)
        processes = {name: self._processes.get((name, seat)) for seat, name in enumerate(luck)}
        for name, key in luck.items():
            if processes[name]:
                starts[name] = key, game.rules, game.players
            else:
                rngs[name] = stream(key)
        for _ in range(MOST_ASKS):
            if (turn := game.turn) is None:
                break
            if (process := processes[turn]) is None:
                game = take_turn(game, strategy(self._starter.entries[turn].label), rngs[turn])
                continue
            view, known[turn] = process.sender.packed(game, turn, known[turn]), len(game._record)
            self._turns.setdefault(process, []).append((table, starts.pop(turn, None), view))
            yield
            try:
                game = game.ask(*process.answer(self._starter.seconds, "ask"))
            except (PlayerError, ValueError) as error:  # the latter if it has changed its view
                self._problems.setdefault(turn, in_game(PlayerError(str(error)), game))
                break
            self._pace.add(turn, process.took)
        return game

    def _raise_problems(self) -> None:
        problems, self._problems = self._problems, {}
        if problems:
            raise LeftOut(problems)
