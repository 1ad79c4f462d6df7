"""The things that a learner can get wrong, and how to make a fresh position about each.

A printed set is made from these, so what each draws from its `rng` must never change.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gofish.engine.cards import RANKS, SUITS, Card
from gofish.engine.dealing import arrange, deal
from gofish.engine.game import Game
from gofish.engine.rules import PRACTICE, Rules
from gofish.table.move import Move


class Dealer:
    """Makes a position from a pattern such as "aab", in which each letter is one random rank."""

    def __init__(
        self, rng: Random, ranks: list[str] | None = None, rules: Rules = PRACTICE
    ) -> None:
        self.rng, self.rules = rng, rules
        self.ranks = dict(zip("abcdefghijklm", ranks or rng.sample(RANKS, 13), strict=True))
        self._suits = {letter: rng.sample(SUITS, 4) for letter in self.ranks}

    def cards(self, pattern: str) -> list[Card]:
        """A card for each letter."""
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
        hands = {"You": self.cards(you), "Computer": self.cards(them)}
        laid = {
            name: [self.ranks[letter] for letter in row]
            for name, row in zip(hands, books, strict=True)
        }
        if self.rules.book_size == 2:  # Each hand keeps one card of a rank, and lays any pair.
            for name, hand in hands.items():
                ranks = [card.rank for card in hand]
                hands[name] = list({card.rank: card for card in hand}.values())
                laid[name] = laid[name] * 2 + [
                    r for r in dict.fromkeys(ranks) if ranks.count(r) > 2
                ]
        return arrange(hands, self.cards(stock), laid, turn, self.rules)

    def ask(
        self,
        you: str,
        them: str,
        stock: str = "",
        books: tuple[str, str] = ("", ""),
        turn: str = "You",
    ) -> Move:
        """A position, and the ask for rank "a" in it."""
        game = self.position(you, them, stock, books, turn)
        asks = [ask for ask in game.legal_asks() if ask.rank == self.ranks["a"]]
        there = [card for name in game.players for card in game.hand(name)] + [*game.stock[:1]]
        return Move(game, game.ask(max(asks, key=lambda ask: (ask.rank, ask.suit) in there)))

    def either(self, *patterns: str) -> str:
        """One of these, by chance."""
        return self.rng.choice(patterns)


def _fresh_deal(dealer: Dealer, fewest: int = 2) -> Move:
    players = ("You", "Alan", "Betty", "Charlie")[: dealer.rng.randint(fewest, 4)]
    players = players[: 51 // dealer.rules.cards_each(2)]
    game = deal(
        dealer.rules,
        players=players,
        dealer=dealer.rng.choice(players),
        seed=dealer.rng.randrange(10**6),
    )
    return Move(game, game)


def _dealt_book(dealer: Dealer) -> Move:
    game = dealer.position(dealer.either("aaaabcd", "aaaabbc"), "effghij")
    return Move(game, game)


def _last_book(dealer: Dealer) -> Move:
    """Whoever has the aces and kings loses."""
    low = Dealer(dealer.rng, [*dealer.rng.sample(RANKS[1:12], 11), "A", "K"], dealer.rules)
    return low.ask(
        "aaa", "a", books=dealer.rng.choice([("bcdefg", "hijklm"), ("ijklm", "bcdefgh")])
    )


def _skipped(dealer: Dealer) -> Move:
    """A miss with no stock, and the next seat has no cards."""
    patterns = {"You": "aa", "Alan": "", "Betty": "bb", "Charlie": "aabb"}
    hands = {name: dealer.cards(pattern) for name, pattern in patterns.items()}
    laid = list(dealer.ranks.values())[2:]
    game = arrange(hands, books={name: laid[place::4] for place, name in enumerate(hands)})
    return Move(game, game.ask(dealer.ranks["a"], "Betty"))


def _overheard(dealer: Dealer) -> Move:
    """The computer asks for a rank, and later you draw one."""
    game = dealer.position(dealer.either("bcd", "bbcd", "bccd"), "aeeh", "fag", turn="Computer")
    for letter in "abe":
        game = game.ask(dealer.ranks[letter])
    return Move(game, game.ask(dealer.ranks["a"]))


class Topic(NamedTuple):
    """The rule that it belongs to, the id of a question about it, and how to make its position."""

    rule: str
    question: str
    make: Callable[[Dealer], Move]


TOPICS = {
    "cards-each": Topic("deal", "cards-each", _fresh_deal),
    "stock-size": Topic("deal", "stock-size", _fresh_deal),
    "who-first": Topic("deal", "who-first", lambda d: _fresh_deal(d, 3)),
    "dealt-book": Topic("deal", "dealt-book", _dealt_book),
    "allowed-ask": Topic(
        "ask", "allowed-ask", lambda d: d.ask(d.either("aab", "abb"), "acd", books=("e", ""))
    ),
    "after-catch": Topic("ask", "after-catch", lambda d: d.ask("abb", d.either("acd", "aac"))),
    "hand-over": Topic(
        "ask", "hand-over", lambda d: d.ask(d.either("aab", "aaabc"), "ade", turn="Computer")
    ),
    "unlucky-fish": Topic(
        "go-fish", "after-draw", lambda d: d.ask("abb", "cde", d.either("b", "f"))
    ),
    "draw-one": Topic("go-fish", "cards-drawn", lambda d: d.ask("aab", "cde", "f")),
    "lucky-fish": Topic("go-fish", "who-next", lambda d: d.ask(d.either("abc", "aab"), "def", "a")),
    "lucky-draw": Topic("go-fish", "after-draw", lambda d: d.ask("abb", "cde", "a")),
    "which-book": Topic("books", "which-book", lambda d: d.ask("aaabbbccd", "aef")),
    "book-no-turn": Topic(
        "books", "who-next", lambda d: d.ask(d.either("abbb", "aabbbc"), "def", "b")
    ),
    "your-empty-hand": Topic(
        "empty-hands", "your-empty-hand", lambda d: d.ask("aaa", "abc", "d", ("e", "f"))
    ),
    "their-empty-hand": Topic(
        "empty-hands",
        "their-empty-hand",
        lambda d: d.ask("abc", d.either("a", "aa"), books=("d", "e")),
    ),
    "skipped": Topic("empty-hands", "who-next", _skipped),
    "empty-stock": Topic(
        "ending", "empty-stock", lambda d: d.ask("aaabc", "bbbccc", "a", ("defgh", "ijklm"))
    ),
    "who-wins": Topic("ending", "who-wins", _last_book),
    "sure-catch": Topic("listening", "sure-catch", _overheard),
}
