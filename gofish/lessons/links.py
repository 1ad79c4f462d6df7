"""A table, and the game on it, as the query of a link. docs/api.md lists the keys."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from gofish.engine.cards import listed, quoted
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.rules import read_rules, write_rules
from gofish.lessons.setup import Series, Setup
from gofish.players.characters import CHARACTERS
from gofish.players.turns import player_name

KEYS = ("deal", "rules", "seats", "name", "dealer", "opponent", "games", "game", "points", "asks")
SEATS = ("You", "Computer", *CHARACTERS)


def read_query(query: str) -> dict[str, str]:
    """The keys that describe a game. The others are somebody else's."""
    pairs = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    return {key.lower(): value for key, value in pairs if key.lower() in KEYS}


def read_number(typed: str, what: str) -> int:
    """A small whole number from a link or a box."""
    if match := re.fullmatch(r"\s*(\d{1,6})\s*", typed):
        return int(match[1])
    shown = quoted(typed) if typed.strip() else "empty"
    raise ValueError(f"{what} must be a small whole number, not {shown}.")


def write_link(setup: Setup, series: Series | None = None, game: Game | None = None) -> str:
    """The query for a table or, with a game, the one that rebuilds it as it stands."""
    query: dict[str, object] = {
        "rules": write_rules(setup.rules),
        "seats": ",".join("You" if name == setup.you else name for name in setup.players),
        "name": setup.you if setup.you != "You" else None,
        "dealer": setup.dealer,
        "opponent": None if setup.opponent == "memory" else player_name(setup.opponent),
        "games": setup.games if setup.games > 1 else None,
    }
    if series and series.number > 1:
        query |= {"game": series.number, "points": ",".join(map(str, series.points))}
    if game:
        asks = [event for event in game.events if isinstance(event, Asked)]
        codes = [f"{a.rank}{a.suit or ''}-{game.players.index(a.target)}" for a in asks]
        query |= {"deal": game.deal_number, "asks": ",".join(codes) or None}
    return urlencode({key: value for key, value in query.items() if value is not None}, safe=",")


def read_setup(query: Mapping[str, str], usual: Setup) -> Setup:
    """The page's usual table, changed as the link says."""
    seats = ["You" if name == usual.you else name for name in usual.players]
    if "seats" in query:
        seats = [_read_seat(typed) for typed in query["seats"].split(",")]
    you = query.get("name", "You") if "You" in seats else None
    setup = Setup(
        read_rules(query["rules"]) if "rules" in query else usual.rules,
        tuple(you if you is not None and name == "You" else name for name in seats),
        you,
        query.get("dealer"),
        query.get("opponent", "memory" if "seats" in query else usual.opponent),
        read_number(query.get("games", "1"), "The number of games"),
    )
    by_name = "opponent" in query and "seats" not in query and len(seats) == 2
    return replace(setup.against(setup.opponent), dealer=setup.dealer) if by_name else setup


def read_series(query: Mapping[str, str], setup: Setup) -> Series:
    """How far the series had got."""
    number = read_number(query.get("game", "1"), "The game of the series")
    typed = query["points"].split(",") if "points" in query else []
    if not 1 <= number <= setup.games:
        raise ValueError(f"A series of {setup.games} has no game {number}.")
    if len(typed) not in (0, len(setup.players)):
        raise ValueError(f"It has points for {len(typed)} seats, not {len(setup.players)}.")
    return Series(setup.games, number, tuple(read_number(points, "A score") for points in typed))


def read_history(asks: str, game: Game) -> Sequence[Game]:
    """The game before each of these asks, and then after the last."""
    history = [game]
    for code in filter(None, asks.split(",")):
        match = re.fullmatch(r"(10|[2-9AJQK])([SHDC])?-([0-5])", code)
        if not match or int(match[3]) >= len(game.players):
            raise ValueError(f"{quoted(code)} is not an ask.")
        try:
            history.append(history[-1].ask(match[1], game.players[int(match[3])], match[2]))
        except ValueError:
            raise ValueError(f"Ask number {len(history)} does not fit this deal.") from None
    return history


def _read_seat(typed: str) -> str:
    for name in SEATS:
        if name.lower() == typed.strip().lower():
            return name
    raise ValueError(f"{quoted(typed)} can't take a seat. Try {listed(SEATS, 'or')}.")
