"""The cards that the lesson is about. The engine plays every case, and so gives each answer."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

from gofish.analysis.odds.chances import odds
from gofish.engine.cards import DECK, RANKS, Hand
from gofish.engine.dealing import arrange
from gofish.engine.parsing import read_cards
from gofish.engine.position import Ask
from gofish.table.move import Move

# Near the end of a game: ten books are down, and the computer holds two of the unseen cards.
SMALL_HAND = Hand(read_cards("2S 2H 7S 7D KS KD"))
SMALL_UNSEEN = Hand(read_cards("2D 2C 7H 7C KH KC"))
OUTCOMES = [Hand(pair) for pair in combinations(SMALL_UNSEEN, 2)]

# The first ask of a game.
HAND = Hand(read_cards("4D 7S 9C 9H KS KH KD"))
UNSEEN = Hand(card for card in DECK if card not in HAND)
START = arrange({"You": HAND, "Computer": "AS 3H 3D 5C 8S 10D QH"}, "2C 6H")
DEALT = START.hand_size("Computer")
LATER = START.ask("7")  # You have missed, and drawn a two. Now the computer will go fishing.


@cache
def catching(rank: str) -> frozenset[int]:
    """The `OUTCOMES`, by their places, in which an ask for this rank is a catch."""
    books = [other for other in RANKS if other not in SMALL_HAND.ranks]
    games = (
        arrange(
            {"You": SMALL_HAND, "Computer": hand},
            books={"You": books[::2], "Computer": books[1::2]},
        )
        for hand in OUTCOMES
    )
    return frozenset(n for n, game in enumerate(games) if Move(game, game.ask(rank)).caught)


def small_chance(rank: str, missed: str = "") -> tuple[int, int]:
    """The outcomes that catch, out of those that are possible once another rank has `missed`."""
    possible = {*range(len(OUTCOMES))} - (catching(missed) if missed else set())
    return len(catching(rank) & possible), len(possible)


def first_catch(rank: str) -> float:
    """The chance that the game's first ask catches."""
    return odds(START.view("You"))[Ask(rank, "Computer")]


def first_book(rank: str) -> float:
    """The chance that it catches enough for a book."""
    lacked = START.rules.book_size - len(HAND.of(rank))
    return comb(len(UNSEEN) - lacked, DEALT - lacked) / comb(len(UNSEEN), DEALT)


def next_fish(rank: str) -> tuple[int, int]:
    """After your miss: the cards of a rank in the stock, out of all that are there."""
    return len(LATER.stock.of(rank)), len(LATER.stock)


def dealt_book() -> Fraction:
    """The chance that a new hand holds a book. Seven cards can't hold two."""
    size = START.rules.book_size
    return Fraction(len(RANKS) * comb(len(DECK) - size, DEALT - size), comb(len(DECK), DEALT))
