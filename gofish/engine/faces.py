"""What a card of another deck shows, and what makes some families a deck."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from gofish.i18n import N_, say
from gofish.i18n.text import UNPRINTABLE, quoted

FEWEST_FAMILIES, MOST_FAMILIES = 5, 30
LONGEST_FACE = 60  # characters, for a deck's name too
LONGEST_PICTURE = 24_000  # characters of its `data:` address

_RASTER = re.compile(r"data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*")
_UNSEEN = re.compile("[\ufeff\u200b\x1a\u202a-\u202e\u2066-\u2069]")


class Pictured(str):
    """A face that is a picture, and equals its caption. It is pixels, so it can do nothing."""

    picture: str

    def __new__(cls, caption: str, picture: str) -> "Pictured":
        face = super().__new__(cls, tidy(caption))
        if len(picture) > LONGEST_PICTURE or not _RASTER.fullmatch(picture):
            words = N_("The picture {face} must be a PNG, JPEG or WebP of 18 kB at most.")
            raise ValueError(say(words, face=quoted(caption)))
        face.picture = picture
        return face

    def __reduce__(self) -> tuple[object, ...]:
        return Pictured, (str(self), self.picture)


def tidy(text: str) -> str:
    """On one line, and with nothing in it that can't be seen."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", text)).split())


def looks(face: str) -> tuple[str, str]:
    """Two faces are alike if this is the same."""
    return str(face), getattr(face, "picture", "")


def read_face(typed: object) -> str:
    if not isinstance(typed, str | int | float) or isinstance(typed, bool):
        raise ValueError(say("{typed} can't go on a card.", typed=quoted(typed)))
    face = typed if isinstance(typed, Pictured) else tidy(str(typed))
    if len(face) > LONGEST_FACE:
        words = N_("{typed} is too long. Use up to {most} letters.")
        raise ValueError(say(words, typed=quoted(face), most=LONGEST_FACE))
    if UNPRINTABLE.search(face) or "\ufffe" in face or "\uffff" in face:
        raise ValueError(say("{typed} can't go on a card.", typed=quoted(face)))
    return face


def read_families(typed: object, rows: Sequence[int] = ()) -> tuple[tuple[str, ...], ...]:
    """A refusal names a family by its number in `rows`, or else counts from 1."""
    if not _is_list(typed) or not all(map(_is_list, given := list(typed))):  # type: ignore[call-overload]
        raise ValueError('Give each family as a list of faces, like [["cat", "gato"], ...].')
    families = tuple(tuple(map(read_face, family)) for family in given)
    usual = max(sizes := Counter(map(len, families)), key=sizes.__getitem__, default=2)
    row_of: dict[str, int] = {}
    for row, family in zip(rows or range(1, len(families) + 1), families, strict=True):
        if len(family) != usual:
            words = N_("Every row needs as many cards. Most have {usual}, but row {row} has {has}.")
            raise ValueError(say(words, row=row, has=len(family), usual=usual))
        if not all(family):
            raise ValueError(say("Row {row} has an empty card.", row=row))
        for face in family:
            if row_of.setdefault(face, row) != row:
                words = N_("{face} is in rows {first} and {row}. A card can be in only one family.")
                raise ValueError(say(words, face=quoted(face), first=row_of[face], row=row))
    if not 2 <= usual <= 4:
        raise ValueError(say("A family has 2, 3 or 4 cards, not {count}.", count=usual))
    if not FEWEST_FAMILIES <= len(families) <= MOST_FAMILIES:
        words = N_("A deck has {fewest} to {most} families, one to a row. This has {count}.")
        raise ValueError(
            say(words, fewest=FEWEST_FAMILIES, most=MOST_FAMILIES, count=len(families))
        )
    return families


def _is_list(typed: object) -> bool:
    return isinstance(typed, Iterable) and not isinstance(typed, str | bytes)
