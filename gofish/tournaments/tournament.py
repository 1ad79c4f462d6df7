"""Racing computer players against each other."""

import operator
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.util import find_spec
from typing import SupportsIndex

from gofish.engine.dealing import deal
from gofish.engine.decks import Deck
from gofish.engine.rules import PRACTICE, Rules
from gofish.engine.seats import LONGEST_NAME, plain_name
from gofish.i18n import say
from gofish.i18n.nouns import listed
from gofish.i18n.text import printable, quoted
from gofish.players.faults import PlayerError, blame, in_game, raising_line
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player
from gofish.tournaments.contest import Contest, usual_seats
from gofish.tournaments.in_process import InProcessPlayers
from gofish.tournaments.pace import Pace
from gofish.tournaments.results import Results
from gofish.tournaments.streams import captured_output

SLOW_DEAL = 2.0  # seconds
# A host with no terminal sets this. It is given the results so far, and the games to be played.
watcher: ContextVar[Callable[[Results, int], None] | None] = ContextVar("watcher", default=None)


def tournament(
    players: Iterable[Strategy | str] | Mapping[str, Strategy | str],
    games: int = 1000,
    rules: Rules = PRACTICE,
    seed: int = 0,
    deck: Deck | None = None,
) -> Results:
    """Race strategies, or their names, and get results that draw themselves.

    Each player plays `games` games, rounded up so that it takes every seat on each deal. Up to six
    share one table, and more play two at a time. A dict gives the players names of your own.
    The same `seed` gives the same results. Interrupting keeps the results so far.
    """
    entries = _read_entries(players)
    seats = usual_seats(len(entries))
    games, seed = check_settings(games, rules, seed, seats, deck)
    ready, problems = {}, {}
    for name, player in entries.items():
        try:
            ready[name] = read_player(player)
        except ValueError as error:
            if not callable(player):
                raise
            problems[name] = PlayerError(str(error))

    contest = Contest(ready, games, rules, seed, seats, deck)
    contest.results.problems.update(problems)
    deal_began = time.monotonic()
    with progress(games) as show:
        pace = Pace(contest.results.slow, lambda: show(contest.results))
        in_process = InProcessPlayers(ready, pace)
        try:
            with captured_output(contest.results.printed, in_process.on_turn):
                for _ in contest.play(in_process):
                    show(contest.results)
                    deal_began = time.monotonic()
        except KeyboardInterrupt as interrupt:
            contest.results.interrupted = True
            if time.monotonic() - deal_began > SLOW_DEAL:
                _note_where_stuck(contest.results, in_process, interrupt)
    return contest.results


def _note_where_stuck(
    results: Results, players: InProcessPlayers, interrupt: KeyboardInterrupt
) -> None:
    if players.game and (place := raising_line(interrupt)):
        name = players.on_turn()
        what = say("{name} was still thinking. Is it in a loop that never ends?", name=name)
        results.problems[name] = in_game(blame(what, place), players.game)


def _read_entries(players: object) -> dict[str, object]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise ValueError(
            f'Give the players as a list, like [my_player, "memory"], not {quoted(players)}.'
        )
    if isinstance(players, Mapping):
        named = [(str(name), player) for name, player in players.items()]
    else:
        named = [(player_name(player), player) for player in players]
        if isinstance(players, set | frozenset):  # a set's order changes from run to run
            named.sort(key=operator.itemgetter(0))
    if len(named) < 2:
        raise ValueError('A tournament needs two players or more. Add one, like "memory".')
    names = distinct(name for name, _ in named)
    return {name: player for name, (_, player) in zip(names, named, strict=True)}


def distinct(names: Iterable[str]) -> list[str]:
    """Names fit for seats. A second "memory" becomes "memory 2"."""
    taken: dict[str, str] = {}
    for name in names:
        stem = printable(name.strip(), LONGEST_NAME - 4) or "player"
        label, count = stem, 1
        while plain_name(label) in taken:
            count += 1
            label = f"{stem} {count}"
        taken[plain_name(label)] = label
    return list(taken.values())


def check_settings(
    games: object, rules: Rules, seed: object, seats: int, deck: Deck | None = None
) -> tuple[int, int]:
    """The number of games and the seed, if these settings can be played."""
    if isinstance(games, float) and games.is_integer():
        games = int(games)
    if not isinstance(games, SupportsIndex) or operator.index(games) < 1:
        raise ValueError(f"games must be a whole number from 1, not {quoted(games)}.")
    if not isinstance(seed, SupportsIndex):
        raise ValueError(f"seed must be a whole number, not {quoted(seed)}.")
    deal(rules, map(str, range(seats)), seed=0, deck=deck)
    return operator.index(games), operator.index(seed)


@contextmanager
def progress(games: int) -> Iterator[Callable[[Results], None]]:
    """Shows the results so far to the `watcher`, or else as a bar that goes away afterwards.

    It is text even in a notebook: a widget would be saved as an output that can't be shown again.
    """
    if (watch := watcher.get()) or not find_spec("tqdm"):  # The lessons can do without it.
        yield lambda results: watch(results, games) if watch else None
        return
    from tqdm import tqdm

    def show(results: Results) -> None:
        played = min(results.games, games)
        if played < bar.n:  # The race has started again.
            bar.reset()
        bar.update(played - bar.n)
        slowest = sorted(sorted(results.slow, key=results.slow.__getitem__)[-3:])
        words = say("slowed by {names}", names=listed(slowest)) if slowest else ""
        if words != (bar.postfix or ""):
            bar.set_postfix_str(words)

    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    screen = sys.stdout if in_notebook else sys.stderr  # Jupyter paints stderr red
    parts = {"bar": "{bar:15}", "games": "{n:,}/{total:,}", "time": "{remaining}"}
    shape = say("Playing {bar} {games} games, {time} to go", **parts) + "{postfix}"
    watched = in_notebook or screen.isatty()  # a log file would keep every redraw
    pause = 0.1 if watched else 10
    with tqdm(total=games, file=screen, bar_format=shape, leave=False, mininterval=pause) as bar:
        yield show
