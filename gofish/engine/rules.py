"""The rules that differ from one family to the next."""

import re
from dataclasses import dataclass, fields, replace

from gofish.engine.cards import RANKS, listed, quoted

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
        return f"Rules({', '.join(f'{name}={value}' for name, value in _changes(self).items())})"


PRACTICE = Rules()
TRADITIONAL = Rules(hand_size=5, ends_early=True, turn_to_asked=True, books_face_down=True)
_RULE_SETS = {"practice": PRACTICE, "traditional": TRADITIONAL}


def read_rules(typed: str) -> Rules:
    """A rule set's name, house rules, or both: `traditional,book_size=2,named_card`.

    A dash does as well as the equals sign, which a link can't hold.
    """
    rules, known = PRACTICE, [field.name for field in fields(Rules)]
    for word in re.findall(r"[^\s,]+", re.sub(r"\s*=\s*|-(?=\d)", "=", typed.lower())):
        name, _, value = word.partition("=")
        name = name.replace("-", "_")
        if word in _RULE_SETS:
            rules = _RULE_SETS[word]
        elif name in known:
            words: dict[str, object] = {"": True, "true": True, "false": False}
            setting = (
                int(value) if value.isdecimal() and len(value) < 9 else words.get(value, value)
            )
            rules = replace(rules, **{name: setting})  # type: ignore[arg-type]
        else:
            choices = listed([*_RULE_SETS, *known], "or")
            raise ValueError(f"{quoted(word)} is not a rule. Try {choices}.")
    return rules


def write_rules(rules: Rules) -> str:
    """Rules as `read_rules` reads them."""
    names = [name for name, known in _RULE_SETS.items() if known == rules]
    changes = [
        name if value is True else f"{name}-{value}" for name, value in _changes(rules).items()
    ]
    return ",".join(names or changes)


def _changes(rules: Rules) -> dict[str, object]:
    values = {field: getattr(rules, field.name) for field in fields(rules)}
    return {field.name: value for field, value in values.items() if value != field.default}
