"""Racing computer players against each other."""

import operator
import sys
import time
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

from gofish.engine.cards import quoted
from gofish.engine.dealing import deal
from gofish.engine.rules import PRACTICE, Rules
from gofish.engine.seats import LONGEST_NAME, _plain
from gofish.players.contest import Contest, usual_seats
from gofish.players.faults import PlayerError, fault, printable, raising_line
from gofish.players.hush import hushed
from gofish.players.results import Results
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player

SLOW_DEAL = 2.0  # seconds


def tournament(
    players: Iterable[Strategy | str] | Mapping[str, Strategy | str],
    games: int = 1000,
    rules: Rules = PRACTICE,
    seed: int = 0,
) -> Results:
    """Race strategies, or their names, and get results that draw themselves.

    Each player plays `games` games, rounded up so that it takes every seat on each deal. Up to six
    share one table, and more play two at a time. A dict gives the players names of your own.
    The same `seed` gives the same results. Interrupting keeps the results so far.
    """
    entries = _read_entries(players)
    seats = usual_seats(len(entries))
    games, seed = check_settings(games, rules, seed, seats)
    ready, problems = {}, {}
    for name, player in entries.items():
        try:
            ready[name] = read_player(player)
        except ValueError as error:
            if not callable(player):
                raise
            problems[name] = PlayerError(str(error))

    contest = Contest(ready, games, rules, seed, seats)
    contest.results.problems.update(problems)
    deal_began = time.monotonic()
    with progress_bar(games) as bar:
        try:
            with hushed(contest.results.printed, contest.on_turn):
                for _ in contest.play():
                    show_progress(bar, contest.results)
                    deal_began = time.monotonic()
        except KeyboardInterrupt as interrupt:
            contest.results.interrupted = True
            if time.monotonic() - deal_began > SLOW_DEAL:
                _note_where_stuck(contest, interrupt)
    return contest.results


def _note_where_stuck(contest: Contest, interrupt: KeyboardInterrupt) -> None:
    if contest.game and (place := raising_line(interrupt)):
        what = f"{contest.on_turn()} was still thinking. Is it in a loop that never ends?"
        contest.results.problems[contest.on_turn()] = fault(contest.game, what, place)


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
        stem = printable(name, LONGEST_NAME - 5).strip() or "player"
        label, count = stem, 1
        while _plain(label) in taken:
            count += 1
            label = f"{stem} {count}"
        taken[_plain(label)] = label
    return list(taken.values())


def check_settings(games: object, rules: Rules, seed: object, seats: int) -> tuple[int, int]:
    """The number of games and the seed, if these settings can be played."""
    if isinstance(games, float) and games.is_integer():
        games = int(games)
    if not isinstance(games, SupportsIndex) or operator.index(games) < 1:
        raise ValueError(f"games must be a whole number from 1, not {quoted(games)}.")
    if not isinstance(seed, SupportsIndex):
        raise ValueError(f"seed must be a whole number, not {quoted(seed)}.")
    deal(rules, map(str, range(seats)), seed=0)
    return operator.index(games), operator.index(seed)


def progress_bar(games: int) -> Any:
    """A bar that goes away when it is closed.

    It is text even in a notebook: a widget would be saved as an output that can't be shown again.
    """
    from tqdm import tqdm

    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    screen = sys.stdout if in_notebook else sys.stderr  # Jupyter paints stderr red
    shape = "Playing {bar:30} {n:,}/{total:,} games, {remaining} to go"
    watched = in_notebook or screen.isatty()  # a log file would keep every redraw
    pause = 0.1 if watched else 10
    return tqdm(total=games, file=screen, bar_format=shape, leave=False, mininterval=pause)


def show_progress(bar: Any, results: Results) -> None:
    """Move the bar on, or back to the start if the race has started again."""
    played = min(results.games, bar.total)
    if played < bar.n:
        bar.reset()
    bar.update(played - bar.n)
