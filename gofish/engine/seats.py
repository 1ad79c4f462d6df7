"""The players' names, listed clockwise."""

import unicodedata
from collections.abc import Iterable

from gofish.i18n import N_, say
from gofish.i18n.nouns import listed
from gofish.i18n.text import UNPRINTABLE, quoted

LONGEST_NAME = 40


def plain_name(name: str) -> str:
    """A name as it is compared with others."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def read_players(names: Iterable[str]) -> tuple[str, ...]:
    """Two to six different names."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise ValueError(f'Give the players as a list, like ["Ann", "Bo"], not {quoted(names)}.')
    players = tuple(names)
    if not 2 <= len(players) <= 6:
        raise ValueError(say("Go Fish needs 2 to 6 players, not {count}.", count=len(players)))
    taken = set()
    for name in players:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(
                say("{typed} is not a name. Every player needs one.", typed=quoted(name))
            )
        if len(name) > LONGEST_NAME or UNPRINTABLE.search(name):
            raise ValueError(
                say(
                    "{typed} won't fit as a name. Use one line of up to {most} letters.",
                    typed=quoted(name),
                    most=LONGEST_NAME,
                )
            )
        if (plain := plain_name(name)) in taken:
            raise ValueError(
                say(
                    "The name {typed} is used twice. Each player needs their own.",
                    typed=quoted(name),
                )
            )
        taken.add(plain)
    return players


def read_seat(typed: object, players: tuple[str, ...], is_dealer: bool = False) -> str:
    """The seat that was named: `"computer"` and `"the computer"` are `"Computer"`."""
    if isinstance(typed, str):
        if typed in players:
            return typed
        for wanted in (plain_name(typed), plain_name(typed).removeprefix("the ")):
            for name in players:
                if plain_name(name) == wanted:
                    return name
    why = N_("The player {typed} is not seated at this table. Try {choices}.")
    if is_dealer:
        why = N_("The dealer {typed} is not seated at this table. Try {choices}.")
    raise ValueError(say(why, typed=quoted(typed), choices=listed(players, "or")))


def left_of(name: str, players: tuple[str, ...]) -> str:
    """The next seat clockwise."""
    return players[(players.index(name) + 1) % len(players)]


def round_from(name: str, players: tuple[str, ...]) -> tuple[str, ...]:
    """Every seat, clockwise from this one."""
    place = players.index(name)
    return players[place:] + players[:place]
