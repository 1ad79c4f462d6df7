"""Reading an ask, and saying which rule a forbidden one breaks."""

from functools import lru_cache

from gofish.engine.cards import (
    RANKS,
    Card,
    card_name,
    find_card,
    find_rank,
    listed,
    plural,
    read_rank,
    read_suit,
)
from gofish.engine.events import Asked
from gofish.engine.position import Position, Sets
from gofish.engine.seats import read_seat

_asked = lru_cache(maxsize=1024)(Asked)  # finding one again is quicker than making it


class IllegalAsk(ValueError):
    """An ask that the rules forbid. Its message teaches the rule."""


def read_ask(
    table: Position, asker: str, hand: Sets, rank: object, player: object, suit: object
) -> Asked:
    """The ask that was meant, if the rules allow it."""
    if suit is None and type(rank) is str and rank in hand and not table._rules.named_card:
        return _asked(asker, _read_target(table, asker, player), rank)  # the usual case
    named = None if suit is None else read_suit(suit)
    card = find_card(rank)
    if find_rank(rank) and str(rank).islower() and not table.rules.named_card:
        card = None  # "7s" is the sevens, where "7S" is the seven of spades
    wanted, named = (card.rank, named or card.suit) if card else (read_rank(rank), named)
    target = _read_target(table, asker, player)

    if wanted not in hand:
        raise IllegalAsk(_not_held(table, hand, wanted))
    if named or table.rules.named_card:
        _check_suit(table, hand, wanted, named)
    return Asked(asker, target, wanted, named)


def _read_target(table: Position, asker: str, player: object) -> str:
    allowed = table._can_be_asked()
    if isinstance(player, str) and player in allowed:
        return player
    if player is None and len(table.players) == 2:
        return allowed[0]
    target = None if player is None else read_seat(player, table.players)
    if target is not None and target in allowed:
        return target
    if target is None:
        fault = "With three or more players, you must say whom you are asking."
    elif target == asker:
        fault = "You can't ask yourself."
    else:
        fault = f"{target} has no cards, and you must ask a player who has some."
    raise IllegalAsk(f"{fault} You can ask {listed(allowed, 'or')}.")


def _not_held(table: Position, hand: Sets, rank: str) -> str:
    choices = listed([plural(held) for held in RANKS if held in hand], "or")
    fault = f"You have no {plural(rank)}, so you can't ask for them."
    if sum(card.rank == rank for card in table.laid) == 4:
        books = "a book" if table.rules.book_size == 4 else "books"
        fault = f"The {plural(rank)} are already in {books}. {fault}"
    return f"{fault} You can ask for {choices}."


def _check_suit(table: Position, hand: Sets, rank: str, suit: str | None) -> None:
    if suit is None:
        raise IllegalAsk(f"These rules ask for one card, so say which of the {plural(rank)}.")
    card = Card(rank, suit)
    if not table.rules.named_card:
        raise IllegalAsk(
            f"Suits don't matter, so you can't ask for just the {card_name(card)}. "
            f"Ask for {plural(rank)}."
        )
    if card in hand[rank]:
        raise IllegalAsk(f"You hold the {card_name(card)} yourself. Ask for one that you lack.")
    if card in table.laid:
        raise IllegalAsk(f"The {card_name(card)} is already in a book. Ask for another card.")
