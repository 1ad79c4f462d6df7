"""The 52 cards, their names, and the ways that people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

RANK_NAMES = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANKS = tuple(RANK_NAMES)
SUITS = tuple(SUIT_NAMES)


class Card(NamedTuple):
    """One card. Its rank is one of `A 2 … 10 J Q K`, and its suit one of `S H D C`."""

    rank: str
    suit: str

    def __repr__(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit]

    def _repr_html_(self) -> str:
        from gofish.render.pictures import cards_picture

        return cards_picture([self])


class Hand(tuple[Card, ...]):
    """Some cards: a tuple that prints as `7♠ 10♥` and draws itself in a notebook."""

    __slots__ = ()

    @property
    def ranks(self) -> list[str]:
        """Each rank that is here, once."""
        return list(dict.fromkeys([card.rank for card in self]))

    def of(self, rank: object) -> "Hand":
        """The cards of one rank."""
        wanted = read_rank(rank)
        return Hand([card for card in self if card.rank == wanted])

    def __repr__(self) -> str:
        return " ".join(map(repr, self)) or "no cards"

    def _repr_html_(self) -> str:
        from gofish.render.pictures import cards_picture

        return cards_picture(self)


# Every deal number is a shuffle of this order, so it can never change.
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards sorted by rank, and then in the order ♠ ♥ ♦ ♣."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def plural(rank: str) -> str:
    """`"7"` is "sevens"."""
    return "sixes" if rank == "6" else RANK_NAMES[rank] + "s"


def card_name(card: Card) -> str:
    """`7♠` is "seven of spades"."""
    return f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Words joined as in "twos, fives and sevens"."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(typed: object) -> str:
    """What somebody typed, cut short enough for a message."""
    if isinstance(typed, int) and typed.bit_length() > 200:
        return "a huge number"
    text = f'"{typed}"' if isinstance(typed, str) else repr(typed)
    text = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
    return text if len(text) <= 42 else text[:40] + "…"


_RANK_WORDS = {
    word: rank
    for rank, name in RANK_NAMES.items()
    for word in (rank.lower(), name, plural(rank), *([rank + "s"] if rank.isdigit() else []))
}
_SUIT_WORDS = {
    word: suit
    for (suit, name), hollow in zip(SUIT_NAMES.items(), "♤♡♢♧", strict=True)
    for word in (suit.lower(), name, name[:-1], SUIT_SIGNS[suit], hollow)
}
_CARD = re.compile(r"(\w+) of (\S+)|(10|\w) ?(\S)")
_ONE_CARD = re.compile(r"(?:the )?\w+ of [^\s,;]+|[^\s,;]+", re.IGNORECASE)


def _tidy(typed: object) -> str:
    """Typed text in lower case, without spare spaces, quotes, emoji marks or a leading "the"."""
    if not isinstance(typed, str) and not (isinstance(typed, int) and abs(typed) < 100):
        return ""
    text = unicodedata.normalize("NFKC", str(typed)).replace("\ufe0f", "").replace("\ufe0e", "")
    return re.sub(r"^(the|an?) (?=\w\w|\d)", "", " ".join(text.lower().split()).strip("'\""))


def find_rank(typed: object) -> str | None:
    """The rank that was typed, if it is one."""
    return typed if isinstance(typed, str) and typed in RANKS else _RANK_WORDS.get(_tidy(typed))


def find_card(typed: object) -> Card | None:
    """The card that was typed, if it is one."""
    if isinstance(typed, Card):
        return typed if typed in _PLACE else None
    match = _CARD.fullmatch(_tidy(typed))
    if match is None:
        return None
    rank, suit = _RANK_WORDS.get(match[1] or match[3]), _SUIT_WORDS.get(match[2] or match[4])
    return Card(rank, suit) if rank and suit else None


def read_rank(typed: object) -> str:
    """`7`, `" 7 "`, `"seven"` and `"Sevens"` are all `"7"`."""
    if rank := find_rank(typed):
        return rank
    what = "a suit, not a rank" if _tidy(typed) in _SUIT_WORDS else "not a rank"
    raise ValueError(f'{quoted(typed)} is {what}. Try A, 2 to 10, J, Q or K, or a word: "sevens".')


def read_suit(typed: object) -> str:
    """`"h"`, `"♥"` and `"Hearts"` are all `"H"`."""
    if suit := _SUIT_WORDS.get(_tidy(typed)):
        return suit
    raise ValueError(f"{quoted(typed)} is not a suit. Try spades, hearts, diamonds or clubs.")


def read_card(typed: object) -> Card:
    """`"7s"`, `"7♠"` and `"the seven of spades"` are all the same card."""
    if card := find_card(typed):
        return card
    raise ValueError(
        f'{quoted(typed)} is not a card. Give its rank and then its suit, like "7S" or "10♥".'
    )


def _pieces(typed: object) -> list[object]:
    if isinstance(typed, str):
        text = re.sub(r"\band\b|^no cards$|[][()]", " ", typed.strip())
        return list(_ONE_CARD.findall(text))
    if isinstance(typed, Iterable) and not isinstance(typed, Card):
        return list(typed)
    return [] if typed is None else [typed]


def read_cards(typed: object) -> list[Card]:
    """`"7S 10H"`, `"7♠, 10♥"` and `["7S", "10H"]` are all the same two cards."""
    return [read_card(piece) for piece in _pieces(typed)]


def read_ranks(typed: object) -> list[str]:
    """`"A 3"` and `["aces", 3]` are the same two ranks."""
    return [read_rank(piece) for piece in _pieces(typed)]
