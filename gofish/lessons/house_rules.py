"""Our rules beside the other versions, each with a position where the switch matters."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from gofish.engine.dealing import arrange, deal
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.lessons.setup import Setup


class Switch(NamedTuple):
    """One row. `field` belongs to `Rules`, but for "games"; a number can be typed in `amount`."""

    name: str
    field: str
    ours: str
    theirs: str
    other: int | bool
    position: Callable[[Rules], Game]
    ask: tuple[str, ...] = ()
    amount: str = ""

    def value(self, setup: Setup) -> Any:
        """How this row is set at a table."""
        return getattr(setup if self.field == "games" else setup.rules, self.field)

    def set(self, setup: Setup, value: Any) -> Setup:
        """The table with this row changed."""
        if self.field == "games":
            return replace(setup, games=value)
        return replace(setup, rules=replace(setup.rules, **{self.field: value}))

    def play(self, rules: Rules) -> Game:
        """The example, played out under some rules."""
        game = self.position(rules)
        return game.ask(*self.ask[: 3 if rules.named_card else 2]) if self.ask else game


def _at(hands: dict[str, str], stock: str = "", **books: str) -> Callable[[Rules], Game]:
    return lambda rules: arrange(hands, stock, books, rules=rules)


_LAST_ASK = _at({"You": "7S 7H 7D", "Computer": "7C"}, You="2 3 4 5 6 8", Computer="A 9 10 J Q K")

SWITCHES = (
    Switch(
        "Starting cards",
        "hand_size",
        "7 each for two players, 5 for more",
        "The same number at any table",
        5,
        lambda rules: deal(rules, seed=42),
        amount="Cards each",
    ),
    Switch(
        "Asking",
        "named_card",
        "Ask for a rank",
        "Name one card, by rank and suit",
        True,
        _at({"You": "7S", "Computer": "7H 7C 2D"}, "KH"),
        ("7", "Computer", "H"),
    ),
    Switch(
        "Books",
        "book_size",
        "Four of a rank",
        "A pair",
        2,
        _at({"You": "7S KD", "Computer": "7H 2D"}),
        ("7",),
    ),
    Switch(
        "An empty hand",
        "refill",
        "Draws one card",
        "Draws several",
        5,
        _at({"You": "7S 7H 7D", "Computer": "7C 2D"}, "KH 4S 9D JC 3H"),
        ("7",),
        "Cards to draw",
    ),
    Switch(
        "The ending",
        "ends_early",
        "When every book is down",
        "When the stock or any hand is empty",
        True,
        _at({"You": "7S KD", "Computer": "7H"}, You="4"),
        ("7",),
    ),
    Switch(
        "After a miss",
        "turn_to_asked",
        "The turn goes left",
        "The turn goes to whoever was asked",
        True,
        _at({"You": "7S", "Alan": "2S", "Betty": "3S"}, "KH"),
        ("7", "Betty"),
    ),
    Switch(
        "Books lie",
        "books_face_down",
        "Face up",
        "Face down",
        True,
        _at({"You": "7S 7H 7D KD", "Computer": "7C 2D"}, Computer="4"),
        ("7",),
    ),
    Switch(
        "Scoring",
        "face_value",
        "One point a book",
        "A book scores its rank",
        True,
        _LAST_ASK,
        ("7",),
    ),
    Switch(
        "Games",
        "games",
        "One game",
        "A series: points add up",
        3,
        _LAST_ASK,
        ("7",),
        "Games in the series",
    ),
)
