"""The program that runs one entry. It is sent that seat's views, and never a game or a deal."""

import os
import random
import sys
import threading
import traceback
from functools import partial
from pathlib import Path
from pickle import dumps, load
from time import perf_counter, process_time, sleep
from typing import Any

from gofish.engine.events import Event
from gofish.engine.forbidden import read_ask
from gofish.engine.views import View
from gofish.players.faults import PlayerError, own_line, quote_line
from gofish.players.turns import play_answer, stream
from gofish.tournaments.entries.guard import confine
from gofish.tournaments.entries.inert import make_inert
from gofish.tournaments.entries.limits import TICK
from gofish.tournaments.entries.loading import Loader
from gofish.tournaments.entries.source import players_cell
from gofish.tournaments.entries.stateless import is_stateless
from gofish.tournaments.entries.wire import changed
from gofish.tournaments.streams import captured_output

RANK_ALONE = (
    "It names only a rank, so the player that it asks was picked at random. "
    "With --seats 2 there is no choice to make."
)


class _Pipes:
    """The pipes to the referee, moved out of the way of anything that the entry reads or prints."""

    def __init__(self) -> None:
        self._in, self._out = (os.fdopen(os.dup(n), mode) for n, mode in enumerate(["rb", "wb"]))
        for number in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
        self._is_busy, self._began = False, (0.0, 0.0)

    def receive(self) -> Any:
        self._is_busy = False
        message = load(self._in)
        self._is_busy, self._began = True, (process_time(), perf_counter())
        return message

    def send(self, *message: object) -> None:
        self._out.write(dumps(message))
        self._out.flush()

    def answer(self, kind: str, news: object) -> None:
        """With the processor time that it took, and the time by the clock."""
        processor, clock = self._began
        self.send(kind, news, process_time() - processor, perf_counter() - clock)
        self._began = process_time(), perf_counter()

    def report_long_turns(self) -> None:
        """Say which of its own lines the entry is on. If the referee has gone, that ends it."""
        main = threading.main_thread().ident or 0
        try:
            while True:
                began = self._began
                sleep(TICK)
                if self._is_busy and began is self._began:
                    frames = list(traceback.walk_stack(sys._current_frames()[main]))
                    self.send("at", quote_line(own_line(reversed(frames))))
        finally:
            os._exit(1)


def _enter_folder(file: Path, is_shared: bool) -> None:
    """As `python FILE` would in its folder, except that a classmate's random.py hides nothing."""
    os.chdir(file.parent)
    sys.argv = [file.name]
    if is_shared or file.stem in sys.stdlib_module_names:
        sys.path.append(str(file.parent))
        return
    sys.path.insert(0, str(file.parent))
    for module in file.parent.glob("*.py"):
        if module.stem not in sys.builtin_module_names:
            sys.modules.pop(module.stem, None)


def _seed_all(key: object) -> None:
    """Even a generator that is given no seed, such as numpy's, draws the same numbers each run."""
    luck, seed = stream("unseeded", key), random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, luck.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seeded)  # noqa: B010
    vars(random).update(seed=vars(random)["_inst"].seed, _urandom=luck.randbytes)
    random.seed()


def _serve(pipes: _Pipes) -> None:
    name, folder, file, cells, is_shared, luck = pipes.receive()
    make_inert("".join(cell.code for cell in cells))
    _seed_all(luck)
    _enter_folder(file, is_shared)
    printed: dict[str, str] = {}
    speaker, told, is_noted = name, "", False
    events: list[Event] = []
    tables: dict[int, tuple[View, random.Random]] = {}

    def answer(news: object, kind: str = "answer") -> None:
        nonlocal told
        if printed.get(name, told) is not told:
            pipes.send("printed", told := printed[name])
        pipes.answer(kind, news)

    def legal(
        view: View, rng: random.Random, rank: object, player: object = None, suit: object = None
    ) -> object:
        nonlocal is_noted
        if player is None and len(view.players) > 2:
            player = rng.choice(view.legal_asks()).player
            if not is_noted:
                pipes.send("note", RANK_ALONE)
                is_noted = True
        asked = read_ask(view, {view.player: view._hand}, rank, player, suit)
        return str(asked.rank), str(asked.target), asked.suit

    with captured_output(printed, lambda: speaker):
        confine(folder)
        loader, heard = Loader(file), (0, players_cell(cells))
        answer(os.getpid())
        for cell in cells:
            speaker = name if cell.number in heard else ""
            answer(loader.run(cell))
        speaker = name
        try:
            player = loader.player()
            answer(is_stateless(player))
            while True:
                for table, key, sent in pipes.receive():
                    if isinstance(sent, View):
                        view, rng = sent, stream(key)
                    else:
                        before, rng = tables[table]
                        view = changed(before, sent, events)
                    tables[table] = view, rng
                    answer(play_answer(player, view, rng, name, partial(legal, view, rng)))
        except PlayerError as error:
            answer(str(error), "fault")


def main() -> None:
    """Answer until the entry goes wrong, or the referee has finished."""
    pipes = _Pipes()
    threading.Thread(target=pipes.report_long_turns, daemon=True).start()
    try:
        _serve(pipes)
    finally:
        os._exit(0)
