"""Entries that each have a process and a copy of their folder. Only this process has the cards.

This guards against mistakes. It is no sandbox: an entry can do whatever any Python program can.
"""

import gc
import shutil
import threading
from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from gofish.engine.game import Game
from gofish.files import read_text
from gofish.players.faults import PlayerError, describe, in_game
from gofish.players.strategies import strategy
from gofish.players.turns import stream, take_turn
from gofish.tournaments.contest import Fixture, LeftOut, Round
from gofish.tournaments.entries.finding import Entry
from gofish.tournaments.entries.folders import copy_folder
from gofish.tournaments.entries.process import Process
from gofish.tournaments.entries.worker import TICK
from gofish.tournaments.results import MOST_ASKS

LOADING = 4  # a file gets this many times as long to load as to ask
AT_ONCE = 4  # games with an entry that may remember; more only push each other out of the caches
Playing = Generator[None, None, Game]  # It pauses while an entry thinks.


class IsolatedPlayers:
    """An entry that may remember things has one game at a time, in a fixed order, as if alone.

    One that can't is sent its turns in many games together, as waking a process is slow.
    """

    deals_at_once = 16

    def __init__(
        self, entries: Mapping[str, Entry], scratch: Path, seed: int, seconds: float
    ) -> None:
        self._entries, self._scratch, self._seed, self._seconds = entries, scratch, seed, seconds
        self._processes: dict[str, Process] = {}
        self._problems: dict[str, PlayerError] = {}
        self._may_remember: set[str] = set()
        self._turns: dict[str, list[tuple[int, object, object]]] = {}  # that are not yet sent
        self._awaited: Process | None = None
        self._is_loading, self._rivals, self._starts = True, 1, 0
        self._finished = threading.Event()
        self._threshold = gc.get_threshold()
        self.printed: dict[str, str] = {}

    def __enter__(self) -> "IsolatedPlayers":
        gc.set_threshold(200_000)  # Games have no cycles, and hundreds are slow to search for any.
        threading.Thread(target=self._keep_time, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        gc.set_threshold(*self._threshold)
        self._end_all()

    def begin(self, names: Sequence[str]) -> None:
        """New processes and new copies, which hold nothing from a race that was given up."""
        self._end_all()
        self._starts += 1
        self._may_remember = set()
        files = {entry.file for entry in self._entries.values() if entry.file}
        places = {(file.parent.resolve(), file.resolve()) for file in files}
        crowds = Counter(folder for folder, _ in places)
        for place, name in enumerate(names):
            entry, home = self._entries[name], self._scratch / f"start-{self._starts}" / str(place)
            if entry.file and entry.folder:
                try:
                    text = read_text(entry.file)  # here, so that no process need load ftfy
                except (OSError, UnicodeError) as error:
                    self._problems[name] = PlayerError(f"It could not be read: {describe(error)}")
                    continue
                file = copy_folder(entry.folder, entry.file, home / entry.folder.resolve().name)
                (home / ".temporary").mkdir(parents=True)
                is_shared = crowds[entry.file.parent.resolve()] > 1
                process = self._processes[name] = Process(name, home / ".temporary")
                luck = stream(self._seed, entry.label).random()
                process.send((name, file, text, is_shared, luck))
        self._is_loading, self._rivals = True, len(self._processes)
        for name, process in self._processes.items():
            try:
                if not self._answer(process):
                    self._may_remember.add(name)
            except PlayerError as error:
                self._problems[name] = error
        self._is_loading = False
        self._raise_problems()

    def play(self, rounds: Sequence[Round]) -> list[Game]:
        """The deals go on after a fault, so that one new start does for every bad entry in them."""
        fixtures = [fixture for one in rounds for fixture in one.fixtures]
        seats, tables = len(fixtures[0].game.players), len(rounds[0].fixtures)
        waiting = sorted(range(len(fixtures)), key=lambda n: (n // tables, n % tables % seats))
        playing: dict[int, Playing] = {}
        ended: dict[int, Game] = {}
        sent: dict[str, list[int]] = {}  # each entry's tables, oldest first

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
                for name in [name for name in self._turns if name not in sent]:
                    self._processes[name].send(turns := self._turns.pop(name))
                    sent[name] = [place for place, _, _ in turns]
                self._rivals = len(sent)
                for place in sent.pop(next(iter(sent))):
                    play_on(place)
        self._raise_problems()
        return [ended[place] for place in range(len(fixtures))]

    def _free(
        self, fixtures: Sequence[Fixture], waiting: Sequence[int], playing: Iterable[int]
    ) -> list[int]:
        """The waiting games that can start now."""
        held = [self._may_remember & fixtures[place].luck.keys() for place in playing if waiting]
        busy, free = {name for names in held for name in names}, []
        room = AT_ONCE - sum(map(bool, held))
        for place in waiting:
            names = self._may_remember & fixtures[place].luck.keys()
            if not names or (room > 0 and busy.isdisjoint(names)):
                free.append(place)
                room -= bool(names)
            busy |= names
        return free

    def _play_game(self, table: int, game: Game, luck: Mapping[str, float]) -> Playing:
        if self._problems.keys() & luck:
            return game
        starts, rngs, known = {}, {}, dict.fromkeys(luck, 0)
        for name, key in luck.items():
            if name in self._processes:
                starts[name] = key, game.rules, game.players
            else:
                rngs[name] = stream(key)
        for _ in range(MOST_ASKS):
            if (turn := game.turn) is None:
                break
            if (process := self._processes.get(turn)) is None:
                game = take_turn(game, strategy(self._entries[turn].label), rngs[turn])
                continue
            view, known[turn] = process.sender.packed(game, turn, known[turn]), len(game._record)
            self._turns.setdefault(turn, []).append((table, starts.pop(turn, None), view))
            yield
            try:
                game = game.ask(*self._answer(process))
            except (PlayerError, ValueError) as error:  # the latter if it has changed its view
                self._problems.setdefault(turn, in_game(PlayerError(str(error)), game))
                break
        return game

    def _answer(self, process: Process) -> Any:
        self._awaited = process
        try:
            return process.answer()
        finally:
            self._awaited = None

    def _keep_time(self) -> None:
        while not self._finished.wait(TICK):
            if (process := self._awaited) and self._is_loading:
                process.tick(self._seconds * LOADING, "load", self._rivals)
            elif process:
                process.tick(self._seconds, "ask", self._rivals)

    def _raise_problems(self) -> None:
        problems, self._problems = self._problems, {}
        if problems:
            raise LeftOut(problems)

    def _end_all(self) -> None:
        while self._processes:
            name, process = self._processes.popitem()
            process.end()
            if process.printed:
                self.printed[name] = process.printed
        shutil.rmtree(self._scratch / f"start-{self._starts}", ignore_errors=True)
