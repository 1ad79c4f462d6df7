"""Starting entries' processes, each in a copy of its folder, and keeping watch over them."""

import shutil
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from gofish.files import read_text
from gofish.i18n.text import printable
from gofish.players.faults import PlayerError, describe
from gofish.players.turns import stream
from gofish.tournaments.contest import LeftOut
from gofish.tournaments.entries.copies import copy_files, files_for
from gofish.tournaments.entries.finding import Entry
from gofish.tournaments.entries.limits import TICK
from gofish.tournaments.entries.process import Ended, Process
from gofish.tournaments.entries.scratch import Scratch
from gofish.tournaments.entries.source import Cell, cells_of, players_cell

LOADING = 4  # a file or a cell gets this many times as long as an ask
MOST_ENDED = 3  # cells of one entry that may be stopped, each of which costs a wait and a new start


class Starter:
    """It gathers what each entry has `printed`, and `notes` on whatever was not run or copied."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        scratch: Scratch,
        seed: int,
        seconds: float,
        as_python: Callable[[str], str],
    ) -> None:
        self.entries, self.seconds = entries, seconds
        self._scratch, self._seed, self._as_python = scratch, seed, as_python
        self._files = {entry.file.resolve() for entry in entries.values() if entry.file}
        self._cells: dict[str, list[Cell]] = {}
        self._ended: dict[str, set[int]] = defaultdict(set)  # cells that are not tried again
        self._running: dict[Process, Path] = {}
        self._numbers, self._finished = count(), threading.Event()
        self.printed: dict[str, str] = {}
        self.notes: dict[str, dict[object, str]] = defaultdict(dict)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Hold every process to its limits, and end them all afterwards."""
        threading.Thread(target=self._keep_watch, daemon=True).start()
        try:
            yield
        finally:
            self._finished.set()
            self.end_all()

    def start(self, names: Iterable[str]) -> list[Process]:
        """A process for each, ready to play. `LeftOut` names all those that can't have one."""
        problems: dict[str, PlayerError] = {}
        launched: list[Process] = []
        for name in names:
            try:
                launched.append(self._launch(name))
            except PlayerError as error:
                problems[name] = error
        for step in (Process.greet, self._load):  # All greet first, so that each is watched.
            waiting, launched = launched, []
            for process in waiting:
                try:
                    launched.append(step(process))
                except PlayerError as error:
                    problems[process.name] = error
                    self._end(process)
        if problems:
            raise LeftOut(problems)
        return launched

    def end_all(self) -> None:
        for process in [*self._running]:
            self._end(process)

    def _launch(self, name: str) -> Process:
        entry = self.entries[name]
        assert entry.file
        assert entry.folder
        if name not in self._cells:
            try:  # here, so that no entry's process need load ftfy or IPython
                cells = cells_of(entry.file, read_text(entry.file))
            except (OSError, ValueError) as error:
                why = error if type(error) is ValueError else describe(error)
                raise PlayerError(f"It could not be read: {why}") from None
            self._cells[name] = [Cell(number, self._as_python(code)) for number, code in cells]
        folder = self._scratch.folder / f"run-{next(self._numbers)}" / entry.folder.resolve().name
        others = self._files - {entry.file.resolve()}
        files = files_for(entry.file, entry.folder, others)
        for lost in copy_files(files, entry.folder, folder):
            self.notes[name][lost] = f"{printable(lost.name)} is too big to copy, or can't be read."
        (home := folder / ".home").mkdir(parents=True)
        process = Process(name, home, self._scratch)
        self._running[process] = folder.parent
        file = folder / entry.file.relative_to(entry.folder)
        is_shared = any(other.parent == entry.file.resolve().parent for other in others)
        luck = stream(self._seed, entry.label).random()
        process.send((name, folder, file, self._cells_to_run(name), is_shared, luck))
        return process

    def _cells_to_run(self, name: str) -> list[Cell]:
        return [cell for cell in self._cells[name] if cell.number not in self._ended[name]]

    def _load(self, process: Process) -> Process:
        """A cell that has to be stopped leaves no trace: the entry starts again without it."""
        name, limit = process.name, self.seconds * LOADING
        needed = (0, players_cell(self._cells[name]))
        for number, _ in self._cells_to_run(name):
            try:
                why = process.answer(limit, "load")
            except Ended as error:
                if number in needed or len(self._ended[name]) == MOST_ENDED:
                    raise
                self.notes[name][number] = f"Cell {number} was skipped: {error}"
                self._ended[name].add(number)
                self._end(process)
                return self._load(self._launch(name).greet())
            if why and number in needed:
                title = printable(Path(self.entries[name].file or "").name)
                part = f"Cell {number} of {title}" if number else title
                raise PlayerError(f"{part} could not be run: {why}")
            if why:
                self.notes[name][number] = f"The rest of cell {number} was skipped: {why}"
        process.may_remember = not process.answer(limit, "load")
        return process

    def _keep_watch(self) -> None:
        while not self._finished.wait(TICK):
            for process in [*self._running]:
                process.tick()

    def _end(self, process: Process) -> None:
        if folder := self._running.pop(process, None):
            process.end()
            shutil.rmtree(folder, ignore_errors=True)
            if process.printed:
                self.printed.setdefault(process.name, process.printed)
            for note in process.notes:
                self.notes[process.name][note] = note
