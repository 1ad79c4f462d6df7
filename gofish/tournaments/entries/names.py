"""Whose entry it is, from the names that pupils and their school's platform give to files."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gofish.engine.seats import LONGEST_NAME, plain_name
from gofish.tournaments.tournament import distinct

_ROOM = LONGEST_NAME - 4
_MOODLE = re.compile(r"(?P<who>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<who>[^_]+)_(?:LATE_|late_)?(?P<id>\d+|(?:(?<=^anon_)|(?<=^anon_LATE_))[^\W_]{5})"
    r"_\d{3,}_(?P<file>.+)"
)
# Canvas adds a number or a UUID to a file that is handed in again.
_AGAIN = re.compile(r"(-\d+)?(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})?(?=\.\w+$)")
_NAMELESS = ("anon", "Participant", "Participante")  # in blind marking


class HandedIn(NamedTuple):
    """A platform's name for a file or folder, taken apart."""

    who: str
    id: str
    file: str  # as the pupil named it


def handed_in(name: str) -> HandedIn | None:
    """If Moodle or Canvas gave this name."""
    if found := _MOODLE.fullmatch(name):
        return HandedIn(*found.groups(""))
    if found := _CANVAS.fullmatch(name):
        return HandedIn(found["who"], found["id"], _AGAIN.sub("", found["file"]))
    return None


def pupil_name(who: str, id: str, everyone: Collection[tuple[str, str]] = ()) -> str:
    """With the platform's number for them, where the name alone does not say who it is."""
    is_shared = any(name == who and number != id for name, number in everyone)
    return f"{who} {id}".strip() if is_shared or who in _NAMELESS else who


def row_names(labels: Sequence[str], built_in: Collection[str]) -> list[str]:
    """A short name for each label that shows what differs, and is no built-in player's."""
    labels = [unicodedata.normalize("NFC", label) for label in labels]
    reserved = {*map(plain_name, built_in)}
    short = [_fitted(label, labels) for label in _without_titles(labels)]
    marked = [f"{name} (entry)" if plain_name(name) in reserved else name for name in short]
    return distinct([*built_in, *marked])[len(built_in) :]


def _without_titles(labels: Sequence[str]) -> list[str]:
    """Google Classroom puts the assignment's title before or after each pupil's name."""
    pieces = [re.split(r" +[-–] +", label) for label in labels]
    uses = Counter(piece for label in pieces for piece in {*label} if len(label) > 1)
    titled = sum(len(label) > 1 for label in pieces)
    titles = {piece for piece, n in uses.items() if n > 1 and 2 * n > titled}
    own = [[piece for piece in label if piece not in titles] for label in pieces]
    return [" - ".join(kept) or label for kept, label in zip(own, labels, strict=True)]


def _fitted(label: str, labels: Sequence[str]) -> str:
    """A long name loses the words that it starts and ends with in common with another."""
    if len(label) <= _ROOM:
        return label
    words = _words(label)
    others = [_words(other) for other in labels if other != label]
    start = max((_alike(words, other) for other in others), default=0)
    end = max((_alike(words[::-1], other[::-1]) for other in others), default=0)
    rest = "".join(words[start : len(words) - end]).strip(" _-/") or label
    return rest if len(rest) <= _ROOM else f"{rest[: _ROOM // 2 - 1]}…{rest[-_ROOM // 2 :]}"


def _words(label: str) -> list[str]:
    return re.split(r"([ _/-])", label)


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
