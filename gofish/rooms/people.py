"""Visitors, the names that they are given, such as "Blue Otter", and those that they type."""

import hashlib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from gofish.i18n import N_, say
from gofish.i18n.grammar import noun
from gofish.i18n.language import languages, speaking
from gofish.render.art.animals import ANIMALS, animal_picture
from gofish.render.html import svg_url

COLOURS = {
    N_("Blue {animal}"): "#2468d4",
    N_("Red {animal}"): "#d3302f",
    N_("Green {animal}"): "#238a3d",
    N_("Gold {animal}"): "#c2920a",
    N_("Purple {animal}"): "#7a3bc0",
    N_("Orange {animal}"): "#e46c0a",
    N_("Teal {animal}"): "#0c8388",
    N_("Pink {animal}"): "#e0569b",
    N_("Navy {animal}"): "#2b3f8c",
    N_("Lime {animal}"): "#6fa80f",
    N_("Ruby {animal}"): "#a3173f",
    N_("Sky {animal}"): "#359fdd",
    N_("Silver {animal}"): "#7f8a96",
    N_("Coral {animal}"): "#ec6a56",
    N_("Mint {animal}"): "#2fb085",
    N_("Lilac {animal}"): "#a07fdb",
}
GIVEN_NAMES = len(COLOURS) * len(ANIMALS)
LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # They can't be seen, but some scripts are spelled with them.
_BLANKS = "\u115f\u1160\u3164\uffa0"  # Unicode calls these letters, but they show nothing.


@dataclass(eq=False)
class Person:
    """A visitor. The `id` is for the server alone, and the `picture` is an image's `src`."""

    id: str
    name: str
    picture: str


def given(number: int) -> tuple[str, str]:
    """A name and its picture, for a number below `GIVEN_NAMES`. Neighbours share neither word."""
    which, shade = face(number)
    animal, colour = ANIMALS[which], list(COLOURS)[shade]
    return say(colour, animal=noun(f"one = {animal}")), _picture(animal, COLOURS[colour])


def face(number: int) -> tuple[int, int]:
    """Its places in `ANIMALS` and in `COLOURS`."""
    rounds = number // 80  # After 80, the 20 animals would meet the same of the 16 colours again.
    return number % len(ANIMALS), (number + rounds) % len(COLOURS)


@cache
def _picture(animal: str, colour: str) -> str:
    return svg_url(animal_picture(animal, colour))


def passer_by(id: str) -> Person:
    """Someone who is on no roster. Two of them may chance on the same name."""
    number = int.from_bytes(hashlib.sha256(id.encode()).digest()[:4])
    return Person(id, *given(number % GIVEN_NAMES))


def read_name(typed: str) -> str:
    """A typed name on one tidy line. It is empty if nothing was typed."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise ValueError(say("That name is too long. Use up to {most} letters.", most=LONGEST_NAME))
    if any(one in _BLANKS or not (one.isprintable() or one in _JOINERS) for one in name):
        raise ValueError(say("That name has a sign that can't be shown. Use letters."))
    if name and not any(unicodedata.category(letter)[0] in "LN" for letter in name):
        raise ValueError(say("A name needs at least one letter."))
    if _letters(name) in _teachers():
        raise ValueError(say("That name is the teacher's. Type your own."))
    return name


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name))).casefold()


def _teachers() -> Iterator[str]:
    for code in languages():
        with speaking(code):
            name = _letters(say("Teacher"))
        yield name
