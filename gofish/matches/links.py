"""A table, and the game on it, as the query of a link. docs/api.md lists the keys."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from gofish.engine.deck_files import deck_key, deck_of
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.game import Game
from gofish.engine.notation import read_asks, read_rules, write_game, write_rules
from gofish.engine.rules import most_seats
from gofish.i18n import say
from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.players.turns import player_name
from gofish.table.series import Series

_FRIENDS = ("name2", "name3", "name4", "name5", "name6")
_TABLE = ("deck", "rules", "seats", "name", *_FRIENDS, "dealer", "opponent", "games")
KEYS = (*_TABLE, "game", "points", "deal", "asks")
SEATS = ("You", "Computer", *CHARACTERS)


def read_query(query: str) -> dict[str, str]:
    """The keys that describe a game. The others are somebody else's."""
    pairs = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    return {key.lower(): value for key, value in pairs if key.lower() in KEYS}


def read_number(typed: str, what: str) -> int:
    """A small whole number from a link or a box."""
    if match := re.fullmatch(r"\s*(\d{1,6})\s*", typed):
        return int(match[1])
    shown = quoted(typed) if typed.strip() else say("empty")
    raise ValueError(
        say("{what} must be a small whole number, not {typed}.", what=what, typed=shown)
    )


def write_link(setup: Setup, series: Series | None = None, game: Game | None = None) -> str:
    """The query for a table or, with a game, the one that rebuilds it as it stands."""
    return write_query(write_keys(setup, series, game))


def write_query(keys: Mapping[str, str]) -> str:
    """Keys as a query, always in one order."""
    return urlencode({key: keys[key] for key in KEYS if key in keys}, safe=",")


def write_keys(
    setup: Setup, series: Series | None = None, game: Game | None = None
) -> dict[str, str]:
    """The keys of `write_link`."""
    friends = [name for name in setup.players if name in setup.friends]
    seats = dict.fromkeys(friends, "Friend") | {setup.you or "": "You"}
    query: dict[str, object] = {
        "deck": None if setup.deck is STANDARD else deck_key(setup.deck),
        "rules": write_rules(setup.rules),
        "seats": ",".join(seats.get(name, name) for name in setup.players),
        "name": setup.you if setup.you != "You" else None,
        **dict(zip(_FRIENDS, friends, strict=False)),
        "dealer": setup.dealer,
        "opponent": None if setup.opponent == "memory" else player_name(setup.opponent),
        "games": setup.games if setup.games > 1 else None,
    }
    if series and series.number > 1:
        query |= {"game": series.number, "points": ",".join(map(str, series.points))}
    if game:
        query |= {key: text or None for key, text in write_game(game).items()}
    return {key: str(value) for key, value in query.items() if value is not None}


def read_link(
    query: Mapping[str, str], usual: Setup, chosen: Setup, decks: Mapping[str, Deck]
) -> tuple[Setup, Series, list[Game]]:
    """A deal number alone is dealt at the `chosen` table. Any other link is the same for all."""
    try:
        setup = chosen if query.keys() == {"deal"} else read_setup(query, usual, decks)
        series = read_series(query, setup)
        return setup, series, read_history(query, setup, series)
    except ValueError as error:
        raise ValueError(
            say("This link is broken. {cause} You can play this deal instead.", cause=error)
        ) from None


def read_history(query: Mapping[str, str], setup: Setup, series: Series) -> list[Game]:
    """The game before each ask, and then after the last. With no `deal`, it is a fresh shuffle."""
    return read_asks(query.get("asks", ""), setup.deal(query.get("deal"), series.number))


def read_setup(query: Mapping[str, str], usual: Setup, decks: Mapping[str, Deck]) -> Setup:
    """The page's usual table, changed as the link says."""
    seats = ["You" if name == usual.you else name for name in usual.players]
    deck = deck_of(query["deck"], decks) if "deck" in query else usual.deck
    del seats[most_seats(deck) :]
    if "seats" in query:
        seats = [_read_seat(typed) for typed in query["seats"].split(",")]
    places = [place for place, seat in enumerate(seats) if seat == "Friend"]
    you = query.get("name", "Player 1" if places else "You") if "You" in seats else None
    players = [you if you is not None and name == "You" else name for name in seats]
    for number, place in enumerate(places, 2):
        players[place] = query.get(f"name{number}", f"Player {number}")
    setup = Setup(
        read_rules(query["rules"]) if "rules" in query else usual.rules,
        tuple(players),
        you,
        query.get("dealer"),
        query.get("opponent", "memory" if "seats" in query else usual.opponent),
        read_number(query.get("games", "1"), say("The number of games")),
        tuple(players[place] for place in places),
        deck,
    )
    by_name = "opponent" in query and "seats" not in query and len(seats) == 2
    return replace(setup.against(setup.opponent), dealer=setup.dealer) if by_name else setup


def read_series(query: Mapping[str, str], setup: Setup) -> Series:
    """How far the series had got."""
    number = read_number(query.get("game", "1"), say("The game of the series"))
    typed = query["points"].split(",") if "points" in query else []
    if not 1 <= number <= setup.games:
        raise ValueError(
            say("A series of {games} has no game {number}.", games=setup.games, number=number)
        )
    if len(typed) not in (0, len(setup.players)):
        raise ValueError(
            say(
                "It has points for {given} seats, not {seats}.",
                given=len(typed),
                seats=len(setup.players),
            )
        )
    return Series(
        setup.games, number, tuple(read_number(points, say("A score")) for points in typed)
    )


def _read_seat(typed: str) -> str:
    seats = (*SEATS, "Friend")
    for name in seats:
        if name.lower() == typed.strip().lower():
            return name
    raise ValueError(
        say(
            "{typed} can't take a seat. Try {choices}.",
            typed=quoted(typed),
            choices=listed(seats, "or"),
        )
    )
