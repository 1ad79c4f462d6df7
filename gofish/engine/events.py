"""The record of a game. In a view, a card that the seat did not see is `None`."""

import operator
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from gofish.engine.cards import Card, Family, Hand, codes


class Ask(NamedTuple):
    """One ask. `game.ask(*ask)` plays it."""

    rank: str
    player: str | None = None
    suit: str | None = None


class Asked(NamedTuple):
    """`player` asked `target` for a rank (and a suit, under `named_card`)."""

    player: str
    target: str
    rank: str
    suit: str | None = None

    @property
    def shown(self) -> Card | None:
        """The asker's own card that went with the ask, in a deck whose faces differ."""
        rank = self.rank
        if isinstance(rank, Family) and rank.shown:
            return Card(rank.deck.ranks[rank.place], rank.shown)
        return None


class HandedOver(NamedTuple):
    """A catch: `player` gave these cards `to` the asker."""

    player: str
    to: str
    cards: tuple[Card, ...]


class Denied(NamedTuple):
    """A miss: `player` did not have it, and said "Go fish!"."""

    player: str
    rank: str
    suit: str | None = None


class Fished(NamedTuple):
    """`player` drew a card after a miss. Everyone sees a lucky one."""

    player: str
    card: Card | None
    lucky: bool


class BookLaid(NamedTuple):
    """`player` laid down a book."""

    player: str
    rank: str
    cards: tuple[Card, ...]


class Refilled(NamedTuple):
    """`player` drew into an empty hand."""

    player: str
    cards: tuple[Card | None, ...]


class TurnPassed(NamedTuple):
    """The turn went from `player` `to` another, who is skipped if they can't get a card."""

    player: str
    to: str


class Ended(NamedTuple):
    """The game is over."""

    winners: tuple[str, ...]


Event = Asked | HandedOver | Denied | Fished | BookLaid | Refilled | TurnPassed | Ended

# `event(Denied, "Bo", "7")` is `Denied("Bo", "7")`. Finding one again is quicker than making it.
event = operator.call
if not TYPE_CHECKING:  # The cache would hide the fields' types.
    event = lru_cache(maxsize=4096)(event)


def to_records(events: Iterable[Event]) -> list[dict[str, object]]:
    """A row for each. What does not apply is "", 0 or `False`, so that a column has one type."""
    rows, move = [], 0
    for one in events:
        move += isinstance(one, Asked)
        fields = one._asdict()
        cards = fields.get("cards", [fields["card"]] if "card" in fields else [])
        cards = [one.shown] if isinstance(one, Asked) and one.shown else cards
        seen = [card for card in cards if card]
        is_of_one_rank = seen and not isinstance(one, Refilled)
        row: dict[str, object] = {"move": move, "event": type(one).__name__}
        row |= {key: fields.get(key) or "" for key in ("player", "target", "to", "rank", "suit")}
        row |= {"rank": seen[0].rank} if is_of_one_rank else {}
        is_own = seen and isinstance(seen[0].rank, Family)
        names = repr(Hand(seen)) if is_own else " ".join(codes(seen))
        row |= {"rank": str(row["rank"]), "cards": names, "count": len(cards)}
        row |= {
            "lucky": fields.get("lucky", False),
            "winners": ", ".join(fields.get("winners", ())),
        }
        rows.append(row)
    return rows
