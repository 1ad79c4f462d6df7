"""Running a tournament in a process of its own, so that no entry can hang it or end it.

This guards against mistakes. It is no sandbox: an entry can do whatever any Python program can.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any

from gofish.app.entries import Entry, load_player
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.players.contest import Contest
from gofish.players.faults import PlayerError, fault, own_line, quote_line
from gofish.players.hush import hushed
from gofish.players.results import Results

TICK = 0.1  # seconds between reports
LOADING = 4  # a file gets this many times as long to load as to ask
TURNS, ENTRY, DEAL = range(3)  # the pulse: turns so far, whose code is running, and in which deal


@dataclass
class Race:
    """What to play, and the entries that have been left out so far."""

    entries: dict[str, Entry]
    games: int
    rules: Rules
    seed: int
    seats: int
    seconds: float
    problems: dict[str, PlayerError] = field(default_factory=dict)

    def limit(self, deal: int) -> float:
        """How long an entry may take to ask or, before there is a deal, to load."""
        return self.seconds if deal else self.seconds * LOADING


def run_race(race: Race, show: Callable[[Results], object]) -> Results:
    """Play it all, starting again without any entry that hangs or ends Python."""
    latest = Contest({}, race.games, race.rules, race.seed, race.seats).results

    def keep(results: Results) -> None:
        nonlocal latest
        latest = results
        race.problems.update(results.problems)
        show(results)

    try:
        while not _supervise(race, keep):
            pass
    except KeyboardInterrupt:
        latest.interrupted = True
    latest.problems = {name: race.problems[name] for name in race.entries if name in race.problems}
    return latest


def _supervise(race: Race, keep: Callable[[Results], None]) -> bool:
    """One try at the race. If it does not finish, one more entry has been left out."""
    context = multiprocessing.get_context("spawn")
    pulse = context.RawArray("q", [0, -1, 0])
    inbox, outbox = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(race, pulse, outbox))
    worker.start()
    outbox.close()
    watch = _Watch(pulse)
    try:
        while pulse[ENTRY] < 0 or watch.still_for() < race.limit(pulse[DEAL]) + 2:
            if not inbox.poll(TICK):
                watch.tick()
                continue
            kind, news = inbox.recv()
            if kind == "stuck":
                race.problems.update(news)
                return False
            keep(news)
            if kind == "done":
                return True
        what = "froze Python"  # so hard that the worker could not say where
    except (EOFError, OSError):
        what = "made Python quit"
    finally:
        worker.kill()
        worker.join()
        inbox.close()
    if pulse[ENTRY] < 0:
        raise RuntimeError("The tournament's process stopped before any entry had run.")
    name = list(race.entries)[pulse[ENTRY]]
    when = f"in deal {pulse[DEAL]}" if pulse[DEAL] else "as it was loading"
    race.problems[name] = PlayerError(f"{name} {what} {when}.")
    return False


class _Watch:
    """How long one turn has lasted. It counts ticks, so a sleeping laptop is nobody's fault."""

    def __init__(self, pulse: Any) -> None:
        self._pulse, self._turns, self._ticks = pulse, -1, 0

    def tick(self) -> None:
        self._ticks += 1

    def still_for(self) -> float:
        if self._turns != self._pulse[TURNS]:
            self._turns, self._ticks = self._pulse[TURNS], 0
        return self._ticks * TICK


def _work(race: Race, pulse: Any, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    names, sending = list(race.entries), threading.Lock()
    places = {name: place for place, name in enumerate(names)}
    now: list[Game] = []

    def send(kind: str, news: object) -> None:
        with sending:
            outbox.send((kind, news))

    def before_turn(game: Game) -> None:
        now[:] = [game]
        pulse[:] = pulse[TURNS] + 1, places[game.turn or ""], game.deal_number

    def watch_for_loops() -> None:
        watch, parent = _Watch(pulse), multiprocessing.parent_process()
        while parent and parent.is_alive():
            time.sleep(TICK)
            watch.tick()
            if pulse[ENTRY] >= 0 and watch.still_for() > (limit := race.limit(pulse[DEAL])):
                name = names[pulse[ENTRY]]
                send("stuck", {**race.problems, name: _stuck(name, limit, *now)})
        os._exit(1)

    threading.Thread(target=watch_for_loops, daemon=True).start()
    printed: dict[str, str] = {}
    with hushed(printed, lambda: names[pulse[ENTRY]]):
        players = {}
        for name in [name for name in names if name not in race.problems]:
            pulse[:] = pulse[TURNS] + 1, places[name], 0
            try:
                players[name] = load_player(race.entries[name])
            except PlayerError as error:
                race.problems[name] = error
        contest = Contest(players, race.games, race.rules, race.seed, race.seats)
        contest.before_turn = before_turn
        contest.results.problems, contest.results.printed = race.problems, printed
        reported = 0.0
        for _ in contest.play():
            if time.monotonic() > reported + TICK:
                send("so far", contest.results)
                reported = time.monotonic()
        send("done", contest.results)


def _stuck(name: str, limit: float, game: Game | None = None) -> PlayerError:
    """Which of its own lines an entry is on, seen from another thread."""
    frames = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
    place = own_line(reversed(list(frames)))
    doing = "ask" if game else "load"
    what = f"{name} took over {limit:g} s to {doing}. Is it in a loop that never ends?"
    return fault(game, what, place) if game else PlayerError("\n".join([what, *quote_line(place)]))
