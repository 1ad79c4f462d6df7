"""The rules that differ from one family to the next."""

from dataclasses import dataclass, fields

from gofish.engine.cards import RANKS
from gofish.i18n import N_, say
from gofish.i18n.text import quoted

FACE_VALUES = dict(zip(RANKS, (15, *range(2, 14)), strict=True))


@dataclass(frozen=True, repr=False)
class Rules:
    """A set of house rules. Any mix is a playable game, and `Rules()` is `PRACTICE`."""

    hand_size: int | None = None  # None deals 7 cards each to two players, and 5 to more
    book_size: int = 4
    named_card: bool = False
    refill: int = 1
    ends_early: bool = False
    turn_to_asked: bool = False
    books_face_down: bool = False
    face_value: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool:
                fits = isinstance(value, bool)
                wanted = N_("{rule} must be True or False, not {typed}.")
            elif field.name == "book_size":
                fits = type(value) is int and value in (2, 4)
                wanted = N_("{rule} must be 4, or 2 for pairs, not {typed}.")
            else:
                fits = value is field.default or (type(value) is int and value >= 1)
                wanted = N_("{rule} must be a whole number from 1, not {typed}.")
            if not fits:
                raise ValueError(say(wanted, rule=field.name, typed=quoted(value)))

    def cards_each(self, seats: int) -> int:
        """How many cards each player is dealt."""
        size = self.hand_size or (7 if seats == 2 else 5)
        if size * seats > 51:
            raise ValueError(
                say(
                    "The deck can't give {seats} players {size} cards each and leave a stock. "
                    "Deal {most} each at most.",
                    seats=seats,
                    size=quoted(size),
                    most=51 // seats,
                )
            )
        return size

    def points(self, rank: str) -> int:
        """What a book of this rank scores."""
        return FACE_VALUES[rank] if self.face_value else 1

    @property
    def books_in_deck(self) -> int:
        """How many books the 52 cards make."""
        return 52 // self.book_size

    def _changes(self) -> dict[str, object]:
        values = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: value for field, value in values.items() if value != field.default}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value}' for name, value in self._changes().items())})"


PRACTICE = Rules()
TRADITIONAL = Rules(hand_size=5, ends_early=True, turn_to_asked=True, books_face_down=True)
