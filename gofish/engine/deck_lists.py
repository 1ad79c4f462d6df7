"""A teacher's rows as a deck: which is a title, which a heading, and which are families."""

import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple, NoReturn

from gofish.engine.decks import Deck
from gofish.engine.faces import LONGEST_FACE, Pictured, read_families, tidy
from gofish.i18n import N_, say
from gofish.i18n.spellings import plain
from gofish.i18n.text import quoted

# Each language's name for itself, and then the other headings that mean it.
LANGUAGES = {
    "en": "English ingles anglais englisch",
    "es": "Español spanish castellano espagnol spanisch",
    "fr": "Français french frances franzosisch",
    "de": "Deutsch german aleman allemand",
    "it": "Italiano italian italien",
    "pt": "Português portuguese",
    "nl": "Nederlands dutch neerlandes",
    "pl": "Polski polish polaco",
    "cy": "Cymraeg welsh gales",
    "ga": "Gaeilge irish irlandes",
    "tr": "Türkçe turkish turco",
    "uk": "Українська ukrainian ucraniano",
    "ru": "Русский russian ruso",
    "ar": "العربية arabic arabe",
    "hi": "हिन्दी hindi",
    "zh": "中文 chinese mandarin chino",
    "ja": "日本語 japanese japones",
    "ko": "한국어 korean coreano",
}
_HEADING = re.compile(
    r"(?:term|definition|front|back|question|answer|(?:sight )?word|meaning|translation|picture"
    r"|image|fraction|decimal|percent|percentage|number|shape|card|face|column|termino|definicion"
    r"|palabra|pregunta|respuesta|significado|traduccion|fraccion|porcentaje|numero|carta)"
    r"(?:e?s)?(?: ?[1-4a-d])?"
)
_WAS_A_FRACTION = re.compile(r"\d\d?-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.I)
_NOTHING = re.compile(r"[-=_]{3,}|```\w*|")


class Listing(NamedTuple):
    """`rows` are by their number in the list. A cell like `[cat]` is that picture, if any is."""

    rows: dict[int, list[str]]
    title: str = ""
    languages: Sequence[str] = ()
    pictures: Mapping[str, str] = {}  # by caption

    @classmethod
    def of(cls, deck: Deck) -> "Listing":
        faces = [face for family in deck.families for face in family]
        pictures = {str(face): face.picture for face in faces if isinstance(face, Pictured)}
        rows = [[f"[{f}]" if isinstance(f, Pictured) else f for f in one] for one in deck.families]
        return cls(dict(enumerate(rows, 1)), deck.name, deck.languages, pictures)

    def face(self, cell: str) -> str:
        is_picture = cell[:1] + cell[-1:] == "[]" and cell[1:-1] in self.pictures
        return Pictured(cell[1:-1], self.pictures[cell[1:-1]]) if is_picture else cell

    def deck(self, struck: Container[list[str]] = ()) -> Deck:
        """Of the rows that are not `struck` out. A `ValueError` names the row that is wrong."""
        rows = {n: [*map(self.face, row)] for n, row in self.rows.items() if row not in struck}
        languages = [*self.languages]
        if all(len(row) == 1 for row in rows.values()):
            copies = copies_of_each(len(rows))
            rows, languages = {n: row * copies for n, row in rows.items()}, languages[:1] * copies
        return Deck(read_families(rows.values(), [*rows]), self.title, languages)


def copies_of_each(words: int) -> int:
    """A list of single words is dealt in fours or, if it is long, in pairs."""
    return 4 if words <= 13 else 2


def read_listing(given: Sequence[Sequence[str]]) -> Listing:
    rows = {number: [*map(tidy, row)] for number, row in enumerate(given, 1)}
    rows = {number: row for number, row in rows.items() if not _NOTHING.fullmatch("".join(row))}
    for number, row in rows.items():
        for column, cell in enumerate(row[:26]):
            if _WAS_A_FRACTION.fullmatch(cell):
                refuse_date(f"{chr(ord('A') + column)}{number}", cell)
    titles = _titles(rows)
    title = "".join(rows[titles[0]])[:LONGEST_FACE] if titles else ""
    rows = {number: row for number, row in rows.items() if number not in titles}
    first = min(rows, default=0)
    headings = rows.pop(first) if rows and _is_heading([*filter(None, rows[first])]) else []
    used = sorted({place for row in rows.values() for place, cell in enumerate(row) if cell})
    languages = [_language(headings[place]) for place in used if place < len(headings)]
    return Listing({number: _trimmed(row, used) for number, row in rows.items()}, title, languages)


def refuse_date(cell: str, value: object) -> NoReturn:
    words = N_(
        "The spreadsheet has turned cell {cell} into the date {date}. "
        "To keep it as text, type it again after an apostrophe, like '1/2."
    )
    raise ValueError(say(words, cell=cell, date=quoted(str(value).removesuffix(" 00:00:00"))))


def _titles(rows: Mapping[int, list[str]]) -> list[int]:
    """Lone cells at the top: above wider rows, above a heading, or above the only gap."""
    filled = {number: [*filter(None, row)] for number, row in rows.items()}
    widths, numbers = Counter(map(len, filled.values())), [*rows]
    if len(rows) < 3 or len(filled[numbers[0]]) > 1:
        return []
    if widths[1] < len(rows) / 2:
        return numbers[: next(n for n, one in enumerate(numbers) if len(filled[one]) > 1)][:2]
    is_apart = numbers[1] > numbers[0] + 1 and numbers[-1] - numbers[1] == len(rows) - 2
    is_heading = [_is_heading(filled[number]) for number in numbers[:2]]
    return numbers[:1] if not is_heading[0] and (is_apart or is_heading[1]) else []


def _trimmed(row: list[str], columns: Sequence[int]) -> list[str]:
    cells = [row[place] for place in columns if place < len(row)]
    return cells[: max(place for place, cell in enumerate(cells) if cell) + 1]


def _language(cell: str) -> str:
    word = plain(cell).strip(" :")
    return next((code for code, names in LANGUAGES.items() if word in plain(names).split()), "")


def _is_heading(row: Sequence[str]) -> bool:
    """In small letters, "word" or "number,número" may well be cards."""
    known = [_language(cell) or _HEADING.fullmatch(plain(cell).strip(" :")) for cell in row]
    if all(known) and not any(cell.islower() for cell in row):
        return True
    pairs = ("term definition", "front back", "question answer")
    return len(row) > 1 and (" ".join(row) in pairs or len({*map(_language, row)} - {""}) > 1)
