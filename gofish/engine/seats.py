"""The players' names, listed clockwise."""

import unicodedata
from collections.abc import Iterable

from gofish.engine.cards import listed, quoted

LONGEST_NAME = 40


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def read_players(names: Iterable[str]) -> tuple[str, ...]:
    """Two to six different names."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise ValueError(f'Give the players as a list, like ["Ann", "Bo"], not {quoted(names)}.')
    players = tuple(names)
    if not 2 <= len(players) <= 6:
        raise ValueError(f"Go Fish needs 2 to 6 players, not {len(players)}.")
    taken = set()
    for name in players:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"{quoted(name)} is not a name. Every player needs one.")
        if len(name) > LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
            raise ValueError(
                f"{quoted(name)} won't fit as a name. Use one line of up to {LONGEST_NAME} letters."
            )
        if _plain(name) in taken:
            raise ValueError(f"The name {quoted(name)} is used twice. Each player needs their own.")
        taken.add(_plain(name))
    return players


def read_seat(typed: object, players: tuple[str, ...], role: str = "player") -> str:
    """The seat that was named: `"computer"` and `"the computer"` are `"Computer"`."""
    if isinstance(typed, str):
        if typed in players:
            return typed
        for wanted in (_plain(typed), _plain(typed).removeprefix("the ")):
            for name in players:
                if _plain(name) == wanted:
                    return name
    raise ValueError(
        f"The {role} {quoted(typed)} is not seated at this table. Try {listed(players, 'or')}."
    )


def left_of(name: str, players: tuple[str, ...]) -> str:
    """The next seat clockwise."""
    return players[(players.index(name) + 1) % len(players)]


def round_from(name: str, players: tuple[str, ...]) -> tuple[str, ...]:
    """Every seat, clockwise from this one."""
    place = players.index(name)
    return players[place:] + players[:place]
