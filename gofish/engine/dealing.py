"""The two ways to start a game: shuffle and deal, or arrange the cards yourself."""

import operator
import re
import unicodedata
from collections.abc import Iterable, Mapping
from math import floor
from random import Random, SystemRandom
from typing import SupportsIndex

from gofish.engine.cards import Card
from gofish.engine.decks import STANDARD, Deck, read_deck
from gofish.engine.game import Game
from gofish.engine.position import Cards
from gofish.engine.rules import PRACTICE, Rules
from gofish.engine.seats import left_of, read_players, read_seat, round_from
from gofish.i18n import say
from gofish.i18n.nouns import card_name, plural
from gofish.i18n.text import quoted

MOST_DIGITS = 40


class Shuffle(int):
    """A deal number that nobody chose, so the same code would deal another next time."""


def deal(
    rules: Rules = PRACTICE,
    players: Iterable[str] = ("You", "Computer"),
    dealer: str | None = None,
    seed: int | str | None = None,
    deck: Deck | None = None,
) -> Game:
    """A shuffled game. `seed` is the deal number: the same number is always the same deal."""
    _check_rules(rules)
    seats = read_players(players)
    first = left_of(
        seats[-1] if dealer is None else read_seat(dealer, seats, is_dealer=True), seats
    )
    deck = read_deck(deck)
    dealt = rules.cards_dealt(len(seats), deck)
    number = new_deal_number() if seed is None else read_deal_number(seed)
    cards = _shuffled(deck, number)
    order = round_from(first, seats)
    hands = {name: cards[order.index(name) : dealt : len(seats)] for name in seats}
    return Game(rules, hands, cards[dealt:], {}, first, number, deck)


def arrange(
    hands: Mapping[str, object],
    stock: object = "",
    books: Mapping[str, object] | None = None,
    turn: str | None = None,
    rules: Rules = PRACTICE,
    deck: Deck | None = None,
) -> Game:
    """A prepared position. Cards named nowhere lie under `stock`, aces first."""
    _check_rules(rules)
    if not isinstance(hands, Mapping) or not isinstance(books or {}, Mapping):
        raise ValueError('Give hands and books by name, like {"You": "7S KD", "Computer": "2D"}.')
    seats = read_players(hands)
    rules.check(deck := read_deck(deck))
    held: dict[str, list[Card]] = {}
    named: list[Card] = []
    for name in seats:
        held[name] = deck.read_cards(hands[name], named)
        named += held[name]
    named += (top := deck.read_cards(stock, named))
    for card in named:
        if named.count(card) > 1:
            raise ValueError(f"{card} ({card.rank}{card.suit}) is named twice. A deck has one.")

    rest = [card for card in deck.cards if card not in named]
    laid: dict[str, tuple[Cards, ...]] = dict.fromkeys(seats, ())
    for name, ranks in (books or {}).items():
        for rank in deck.read_ranks(ranks):
            book = tuple([card for card in rest if card.rank == rank][: rules.book_size])
            if len(book) < rules.book_in(deck):
                raise ValueError(_book_clash(rank, named, deck))
            laid[read_seat(name, seats)] += (book,)
            rest = [card for card in rest if card not in book]
    first = seats[0] if turn is None else read_seat(turn, seats)
    return Game(rules, held, (*top, *rest), laid, first, deck=deck)


def new_deal_number() -> int:
    """A number short enough to write on a board."""
    return Shuffle(SystemRandom().randrange(1, 1_000_000))


def secret_deal_number() -> int:
    """One of too many for anyone to find by shuffling them all until their own hand comes up."""
    return SystemRandom().getrandbits(128)


def read_deal_number(typed: object) -> int:
    """`42`, `" 42 "`, `"#42"` and `"042"` are all deal 42."""
    if isinstance(typed, str):
        pattern = rf"\s*(?:deal)?\s*#?\s*(\d{{1,{MOST_DIGITS}}})\s*"
        text = unicodedata.normalize("NFKC", typed).lower() if len(typed) < 200 else ""
        if match := re.fullmatch(pattern, text):
            return int(match[1])
    elif isinstance(typed, int | SupportsIndex) and not isinstance(typed, bool):
        number = operator.index(typed)
        if 0 <= number < 10**MOST_DIGITS:
            return number
    raise ValueError(
        say(
            "{typed} is not a deal number. "
            "Use a whole number like 42, with no minus sign and at most {most} digits.",
            typed=quoted(typed),
            most=MOST_DIGITS,
        )
    )


def _shuffled(deck: Deck, number: int) -> Cards:
    """Fisher-Yates on `random()`, the one method that Python keeps the same in every version."""
    chance = Random(number).random
    cards = list(deck.cards)
    for last in range(len(cards) - 1, 0, -1):
        other = floor(chance() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def _check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise ValueError(
            f"{quoted(rules)} is not a set of rules. Try PRACTICE, TRADITIONAL or Rules(...). "
            "For a deal number, write seed=42."
        )


def _book_clash(rank: str, named: list[Card], deck: Deck) -> str:
    if deck is not STANDARD:
        return f"Too few {plural(rank)} are left for that book."
    for card in named:
        if card.rank == rank:
            return (
                f"{card} ({card.rank}{card.suit}) is named twice: "
                f"the {card_name(card)} would also be in a book of {plural(rank)}."
            )
    return f"There are only four {plural(rank)}, so {rank} is listed under books too often."
