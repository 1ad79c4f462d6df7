"""The rules that differ from one family to the next."""

from dataclasses import dataclass, fields

from gofish.engine.cards import RANKS, quoted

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
                fits, wanted = isinstance(value, bool), "True or False"
            elif field.name == "book_size":
                fits, wanted = type(value) is int and value in (2, 4), "4, or 2 for pairs"
            else:
                fits = value is field.default or (type(value) is int and value >= 1)
                wanted = "a whole number from 1"
            if not fits:
                raise ValueError(f"{field.name} must be {wanted}, not {quoted(value)}.")

    def cards_each(self, seats: int) -> int:
        """How many cards each player is dealt."""
        size = self.hand_size or (7 if seats == 2 else 5)
        if size * seats > 51:
            raise ValueError(
                f"The deck can't give {seats} players {quoted(size)} cards each and leave a stock. "
                f"Deal {51 // seats} each at most."
            )
        return size

    def points(self, rank: str) -> int:
        """What a book of this rank scores."""
        return FACE_VALUES[rank] if self.face_value else 1

    def __repr__(self) -> str:
        changed = [f.name for f in fields(self) if getattr(self, f.name) != f.default]
        return f"Rules({', '.join(f'{name}={getattr(self, name)}' for name in changed)})"


PRACTICE = Rules()
TRADITIONAL = Rules(hand_size=5, ends_early=True, turn_to_asked=True, books_face_down=True)
