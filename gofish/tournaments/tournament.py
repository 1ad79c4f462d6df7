"""Racing computer players against each other."""

from collections.abc import Iterable, Mapping
from operator import itemgetter

from gofish.engine.decks import Deck
from gofish.engine.rules import PRACTICE, Rules
from gofish.engine.seats import LONGEST_NAME, plain_name
from gofish.i18n.text import printable, quoted
from gofish.players.faults import PlayerError
from gofish.players.simple import Strategy
from gofish.players.turns import player_name, read_player
from gofish.tournaments.contest import Contest
from gofish.tournaments.in_process import InProcessPlayers
from gofish.tournaments.results import Results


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
    contest, ready = Contest(entries, games, rules, seed, deck=deck), {}
    for name, player in entries.items():
        try:
            ready[name] = read_player(player)
        except ValueError as error:
            if not callable(player):
                raise
            contest.leave_out({name: PlayerError(str(error))})
    contest.play(InProcessPlayers(ready, contest.results.printed, contest.results.problems))
    return contest.results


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
            named.sort(key=itemgetter(0))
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
