"""Questions on all six rules, on positions made from a seed. Screen and paper both use them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gofish.engine.cards import RANKS, SUITS, Card
from gofish.engine.dealing import arrange, deal
from gofish.engine.game import Game
from gofish.lessons.case import Case
from gofish.lessons.predictions import Prediction
from gofish.lessons.questions import QUESTIONS
from gofish.lessons.showing import Showing
from gofish.players.turns import stream

LESSONS = {
    "Deal": "01-deal.ipynb",
    "Ask": "02-ask.ipynb",
    "Go fish": "03-go-fish.ipynb",
    "Books": "04-books.ipynb",
    "Empty hands": "05-empty-hands.ipynb",
    "Ending": "06-ending.ipynb",
}


class Item(NamedTuple):
    """One question, and the rule that it is about."""

    rule: str
    prediction: Prediction


class _Dealer:
    """Makes a position from a pattern such as "aab", in which each letter is one random rank."""

    def __init__(self, rng: Random, ranks: list[str] | None = None) -> None:
        self.rng = rng
        self.ranks = dict(zip("abcdefghijklm", ranks or rng.sample(RANKS, 13), strict=True))
        self._suits = {letter: rng.sample(SUITS, 4) for letter in self.ranks}

    def _cards(self, pattern: str) -> list[Card]:
        return [Card(self.ranks[letter], self._suits[letter].pop()) for letter in pattern]

    def position(
        self,
        you: str,
        them: str,
        stock: str = "",
        books: tuple[str, str] = ("", ""),
        turn: str = "You",
    ) -> Game:
        """The two hands, the top of the stock, and the two rows of books."""
        hands = {"You": self._cards(you), "Computer": self._cards(them)}
        laid = {
            name: [self.ranks[letter] for letter in row]
            for name, row in zip(hands, books, strict=True)
        }
        return arrange(hands, self._cards(stock), laid, turn)

    def ask(
        self,
        you: str,
        them: str,
        stock: str = "",
        books: tuple[str, str] = ("", ""),
        turn: str = "You",
    ) -> Case:
        """A position, and the ask for rank "a" in it."""
        game = self.position(you, them, stock, books, turn)
        return Case(game, game.ask(self.ranks["a"]))

    def either(self, *patterns: str) -> str:
        """One of these, by chance."""
        return self.rng.choice(patterns)


def _fresh_deal(dealer: _Dealer, fewest: int = 2) -> Case:
    players = ("You", "Alan", "Betty", "Charlie")[: dealer.rng.randint(fewest, 4)]
    game = deal(
        players=players, dealer=dealer.rng.choice(players), seed=dealer.rng.randrange(10**6)
    )
    return Case(game, game)


def _dealt_book(dealer: _Dealer) -> Case:
    game = dealer.position(dealer.either("aaaabcd", "aaaabbc"), "effghij")
    return Case(game, game)


def _last_book(dealer: _Dealer) -> Case:
    """Whoever has the aces and kings loses."""
    low = _Dealer(dealer.rng, [*dealer.rng.sample(RANKS[1:12], 11), "A", "K"])
    return low.ask(
        "aaa", "a", books=dealer.rng.choice([("bcdefg", "hijklm"), ("ijklm", "bcdefgh")])
    )


# Two questions for each rule. Where a slot lists several, the seed picks one.
_SLOTS: list[tuple[str, dict[str, Callable[[_Dealer], Case]]]] = [
    (
        "Deal",
        {
            "How many cards does each player get?": _fresh_deal,
            "Who asks first?": lambda d: _fresh_deal(d, 3),
        },
    ),
    ("Deal", {"You were dealt four of a rank. What happens?": _dealt_book}),
    (
        "Ask",
        {
            "Which ask is allowed?": lambda d: d.ask(
                d.either("aab", "abb"), "acd", books=("e", "")
            ),
            "What do you do after this catch?": lambda d: d.ask("abb", d.either("acd", "aac")),
        },
    ),
    (
        "Ask",
        {
            "What must you hand over?": lambda d: d.ask(
                d.either("aab", "aaabc"), "ade", turn="Computer"
            )
        },
    ),
    (
        "Go fish",
        {
            "What happens after this draw?": lambda d: d.ask("abb", "cde", d.either("b", "f")),
            "How many cards do you draw?": lambda d: d.ask("aab", "cde", "f"),
        },
    ),
    (
        "Go fish",
        {
            "Who asks next?": lambda d: d.ask(d.either("abc", "aab"), "def", "a"),
            "What happens after this draw?": lambda d: d.ask("abb", "cde", "a"),
        },
    ),
    ("Books", {"Which cards make a book?": lambda d: d.ask("aaabbbccd", "aef")}),
    ("Books", {"Who asks next?": lambda d: d.ask(d.either("abbb", "aabbbc"), "def", "b")}),
    (
        "Empty hands",
        {"Your hand is empty. What happens?": lambda d: d.ask("aaa", "abc", "d", ("e", "f"))},
    ),
    (
        "Empty hands",
        {
            "The other hand is empty. What happens?": lambda d: d.ask(
                "abc", d.either("a", "aa"), books=("d", "e")
            )
        },
    ),
    (
        "Ending",
        {
            "The stock is empty. What happens?": lambda d: d.ask(
                "aaabc", "bbbccc", "a", ("defgh", "ijklm")
            )
        },
    ),
    ("Ending", {"Who wins?": _last_book}),
]


def quiz(*seed: object) -> list[Item]:
    """The questions for a seed, shuffled, and each played up to where it is asked."""
    rng, items = stream("quiz", *seed), []
    for rule, kinds in _SLOTS:
        text = rng.choice(list(kinds))
        case = kinds[text](_Dealer(rng))
        prediction = Prediction(Showing.of(case.before, ()), case, QUESTIONS[text])
        prediction.played = True
        if not prediction.options[0].label.isdigit():
            rng.shuffle(prediction.options)
        items.append(Item(rule, prediction))
    rng.shuffle(items)
    return items
