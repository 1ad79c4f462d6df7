"""Our rules beside the other versions, each with a position where the switch matters."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from gofish.engine.dealing import arrange, deal
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.i18n import N_
from gofish.matches.setup import Setup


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
        N_("Starting cards"),
        "hand_size",
        N_("7 each for two players, 5 for more"),
        N_("The same number at any table"),
        5,
        lambda rules: deal(rules, seed=42),
        amount=N_("Cards each"),
    ),
    Switch(
        N_("Asking"),
        "named_card",
        N_("Ask for a rank"),
        N_("Name one card, by rank and suit"),
        True,
        _at({"You": "7S", "Computer": "7H 7C 2D"}, "KH"),
        ("7", "Computer", "H"),
    ),
    Switch(
        N_("Books"),
        "book_size",
        N_("Four of a rank"),
        N_("A pair"),
        2,
        _at({"You": "7S KD", "Computer": "7H 2D"}),
        ("7",),
    ),
    Switch(
        N_("An empty hand"),
        "refill",
        N_("Draws one card"),
        N_("Draws several"),
        5,
        _at({"You": "7S 7H 7D", "Computer": "7C 2D"}, "KH 4S 9D JC 3H"),
        ("7",),
        N_("Cards to draw"),
    ),
    Switch(
        N_("The ending"),
        "ends_early",
        N_("When every book is down"),
        N_("When the stock or any hand is empty"),
        True,
        _at({"You": "7S KD", "Computer": "7H"}, You="4"),
        ("7",),
    ),
    Switch(
        N_("After a miss"),
        "turn_to_asked",
        N_("The turn goes left"),
        N_("The turn goes to whoever was asked"),
        True,
        _at({"You": "7S", "Alan": "2S", "Betty": "3S"}, "KH"),
        ("7", "Betty"),
    ),
    Switch(
        N_("Books lie"),
        "books_face_down",
        N_("Face up"),
        N_("Face down"),
        True,
        _at({"You": "7S 7H 7D KD", "Computer": "7C 2D"}, Computer="4"),
        ("7",),
    ),
    Switch(
        N_("Scoring"),
        "face_value",
        N_("One point a book"),
        N_("A book scores its rank"),
        True,
        _LAST_ASK,
        ("7",),
    ),
    Switch(
        N_("Games"),
        "games",
        N_("One game"),
        N_("A series: points add up"),
        3,
        _LAST_ASK,
        ("7",),
        N_("Games in the series"),
    ),
)
