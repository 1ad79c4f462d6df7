"""The Python exercises. The engine plays each trial, and so gives the right answer."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gofish.engine.cards import RANKS, Card, Hand
from gofish.engine.dealing import arrange, deal
from gofish.engine.events import Refilled
from gofish.engine.parsing import read_cards
from gofish.i18n import N_
from gofish.players.simple import random_player
from gofish.players.turns import take_turn
from gofish.table.move import Move


class Trial(NamedTuple):
    """What the learner's function is given, and what it should give back."""

    given: dict[str, object]
    expected: object


class Exercise(NamedTuple):
    """With `is_function` false, the answer is a value, and `given` only shows the position."""

    trials: Callable[[], Iterator[Trial]]
    nudge: str
    hint: str
    solution: str
    is_function: bool = True


def _hand(typed: str) -> Hand:
    return Hand(read_cards(typed))


def _stock_size() -> Iterator[Trial]:
    game = deal(players=["You", "Alan", "Betty", "Charlie"], seed=1)
    yield Trial({"game": game}, len(game.stock))


def _can_ask() -> Iterator[Trial]:
    small = [arrange({"You": hand, "Computer": "3C"}) for hand in ("2S 7H KD", "AS", "10S 10H 10D")]
    for game in (*small, *(deal(seed=seed) for seed in range(4))):
        for rank in RANKS:
            allowed = any(ask.rank == rank for ask in game.legal_asks())
            yield Trial({"hand": game.hand("You"), "rank": rank}, allowed)


def _asks() -> Iterator[Move]:
    for theirs in (
        "2D 9C",
        "2D 7C 10S",
        "7C 9C KH",
        "2D 3D 4D 5D 6D 8D 9C 10S",
        "7C 7D",
        "7C 7D 7H",
    ):
        for top in (card for card in ("7H", "KS", "10H", "2S") if card not in theirs):
            game = arrange({"You": "7S 10D KD", "Computer": theirs}, top)
            yield from (Move(game, game.ask(*ask)) for ask in game.legal_asks())


def _is_lucky() -> Iterator[Trial]:
    for move in _asks():
        if not move.caught:
            yield Trial({"rank": move.asked.rank, "card": move.before.stock[0]}, move.lucky)


def _asks_again() -> Iterator[Trial]:
    for move in _asks():
        given = {
            "rank": move.asked.rank,
            "their_hand": move.before.hand("Computer"),
            "top_card": move.before.stock[0],
        }
        yield Trial(dict(given), move.after.turn == "You")


def _is_book() -> Iterator[Trial]:
    hands = (
        "7S 7H 7D 7C",
        "7S 7H",
        "KS KH KD",
        "2C 6S 6H 6D",
        "5S 5H 9C 5D",
        "5S 9C 5H 5D",
        "JS JH JD JC KS",
        "9S 5H 5D 5C",
        "2S 5S 9S KS",
        "4S 4H 4D 9C",
        "3S 3H 8D 8C",
        "10S 10H 10D 10C",
        "AS",
    )
    for cards in map(_hand, hands):
        yield Trial({"cards": cards}, arrange({"You": cards, "Computer": "QS"}).laid == set(cards))


def _cards_to_draw() -> Iterator[Trial]:
    for hand in map(_hand, ("", "7S", "7S 7H")):
        for stock in map(_hand, ("KS KH KD", "KS", "")):
            rest = [card for card in _hand("7S 7H 7D KS KH KD") if card not in hand + stock]
            hands = {"You": hand, "Alan": rest, "Betty": [Card("7", "C"), Card("K", "C")]}
            game = arrange(hands, stock, {"Betty": [rank for rank in RANKS if rank not in "7K"]})
            drawn = [event.cards for event in game.events if isinstance(event, Refilled)]
            yield Trial({"hand": hand, "stock": stock}, sum(map(len, drawn)))


def _winner() -> Iterator[Trial]:
    for cut in (7, 6, 8, 5, 13, 0):
        for ranks in (RANKS, RANKS[::-1], RANKS[1:] + RANKS[:1]):
            books = {"You": ranks[:cut], "Computer": ranks[cut:]}
            game = arrange({"You": "", "Computer": ""}, books=books)
            yield Trial({"game": game}, game.winners[0])
    for game in (deal(seed=seed) for seed in range(12)):
        while not game.is_over:
            game = take_turn(game, random_player)
        yield Trial({"game": game}, game.winners[0])


EXERCISES = {
    "stock_size": Exercise(
        _stock_size,
        N_("How many cards does each of four players get? The stock has all the others."),
        N_("Start from 52, and take away four hands of five. In Python, * means times."),
        "stock_size = 52 - 4 * 5",
        is_function=False,
    ),
    "can_ask": Exercise(
        _can_ask,
        N_("Look at the hand. What must you hold, to ask for a rank?"),
        N_('hand.ranks is a list, and "7" in ["7", "K"] is True.'),
        "def can_ask(hand, rank):\n    return rank in hand.ranks",
    ),
    "is_lucky": Exercise(
        _is_lucky,
        N_("What do a lucky fish and your ask have in common?"),
        N_("Compare card.rank with rank. Two equals signs, ==, ask whether things are the same."),
        "def is_lucky(rank, card):\n    return card.rank == rank",
    ),
    "asks_again": Exercise(
        _asks_again,
        N_("How many ways are there to keep your turn?"),
        N_("There are two ways to keep your turn: a catch, or a lucky fish. Join them with or."),
        "def asks_again(rank, their_hand, top_card):\n"
        "    return rank in their_hand.ranks or top_card.rank == rank",
    ),
    "is_book": Exercise(
        _is_book,
        N_("Count these cards, and then count their ranks."),
        N_(
            "Two things must be true: there are four cards, and there is one rank. "
            "Join them with and."
        ),
        "def is_book(cards):\n    return len(cards) == 4 and len(cards.ranks) == 1",
    ),
    "cards_to_draw": Exercise(
        _cards_to_draw,
        N_("Look at the hand, and then at the stock. Can you draw, and must you?"),
        N_("You draw only if len(hand) is 0 and len(stock) is more than 0. Use if."),
        "def cards_to_draw(hand, stock):\n    if len(hand) == 0 and len(stock) > 0:\n"
        "        return 1\n    return 0",
    ),
    "winner": Exercise(
        _winner,
        N_("Count each player's books."),
        N_('Use if to compare len(game.books("You")) with the same for "Computer".'),
        'def winner(game):\n    if len(game.books("You")) > len(game.books("Computer")):\n'
        '        return "You"\n    return "Computer"',
    ),
}
