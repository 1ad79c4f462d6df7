"""A shared table with a game or a series under way, as plain data, and back again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gofish.engine.deck_files import deck_key, deck_of
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.notation import read_rules, write_rules
from gofish.i18n import say
from gofish.rooms.people import Person
from gofish.rooms.play import Play
from gofish.rooms.registry import Rooms
from gofish.rooms.room import Room
from gofish.rooms.seating import COMPUTERS
from gofish.table.series import Series


def save_room(room: Room) -> dict[str, Any] | None:
    """It names people by their ids alone."""
    play = room.play or room.aside
    if not (play and room.is_under_way):
        return None
    return {
        "code": room.code,
        "opener": room.opener,
        "rules": write_rules(play.setup.rules),
        "deck": "" if play.setup.deck is STANDARD else deck_key(play.setup.deck),
        "seats": [one if isinstance(one, str) else one.id for one in play.sitters],
        "series": [play.series.games, play.series.number, list(play.series.points)],
        "dealer": play.dealer,
        "covered": sorted(play.covered),
        "game": list(play.save()),
    }


def reopen_room(
    saved: dict[str, Any],
    rooms: Rooms,
    find: Callable[[str], Person | None],
    decks: Mapping[str, Deck],
) -> Room:
    """The computer plays for anyone who can't be found."""
    deck = deck_of(saved["deck"], decks) if saved.get("deck") else STANDARD
    room, (games, number, points) = rooms.add(saved["code"], saved["opener"]), saved["series"]
    room.removed = {id for id in saved["seats"] if id not in COMPUTERS and not find(id)}
    sitters = [
        id if id in COMPUTERS else find(id) or Person(id, say("Guest"), "") for id in saved["seats"]
    ]
    rules, players = read_rules(saved["rules"]), COMPUTERS[: len(sitters)]
    room.setup, room.seats = (
        replace(room.setup, rules=rules, players=players, games=games, deck=deck),
        sitters[:],
    )
    covered = {*saved["covered"], *(n for n, id in enumerate(saved["seats"]) if id in room.removed)}
    series, game = Series(games, number, tuple(points)), tuple(saved["game"])
    room.play = Play(room.setup, sitters, series, saved["dealer"], covered, room.now(), game)
    room.was_entered = True
    return room
