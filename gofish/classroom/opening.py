"""A file or a pasted text that the teacher gives the board: hand-ins, a list, a deck or a class."""

import io
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote
from zipfile import ZipFile

from gofish.classroom.class_list import read_class_list
from gofish.classroom.classes import Classes
from gofish.classroom.classroom import Classroom
from gofish.classroom.hand_ins import take_hand_in
from gofish.engine.deck_files import deck_in_file
from gofish.files import as_text
from gofish.i18n import N_, say, say_count
from gofish.i18n.text import printable
from gofish.records.hand_in import hand_ins_in, read_hand_in

MOST_BYTES = 50_000_000  # in a file, and in all that a zip holds
MOST_FILES = 2000  # in a zip
MOST_RECEIPTS = 500

Receipt = tuple[bool, str]  # whether all went well, and what happened


def open_file(classes: Classes, purpose: str, name: str, content: bytes) -> None:
    """What became of it goes in the current class's `receipts`. Pasted text has no `name`."""
    title = printable(name, 80) or say("What you pasted")
    try:
        if len(content) > MOST_BYTES:
            raise ValueError(_too_large())
        if purpose == "class":
            classes.adopt(name, content)
            receipts = [(True, say("Opened as {name}.", name=classes.name))]
        elif purpose == "deck":
            classes.current.decks.choose(deck := deck_in_file(name, content))
            words = N_("The deck is ready: {count} families of {size}.")
            receipts = [(True, say(words, count=len(deck.families), size=deck.size))]
        elif purpose == "list":
            receipts = _class_list(classes.current, content)
        else:
            is_zip = name.lower().endswith(".zip")
            files = _unzipped(content) if is_zip else [(title, content)]
            receipts = [one for file in files for one in _hand_ins(classes.current, *file)]
    except ValueError as error:
        receipts = [_skipped(title, error)]
    classroom = classes.current
    every = [*(receipts or [_skipped(title, say("It is not a hand-in."))]), *classroom.receipts]
    classroom.receipts = sorted(every, key=lambda one: one[0])[:MOST_RECEIPTS]
    classroom.roster.changed()


def _class_list(classroom: Classroom, content: bytes) -> list[Receipt]:
    names, notes, is_doubtful = read_class_list(content)
    added = len(classroom.roster.add_listed(names))
    words = say_count("{count} pupil was added.", "{count} pupils were added.", added)
    if is_doubtful:
        notes.append(printable("; ".join(name for name in names if not name.isascii()), 2000))
    return [(not is_doubtful, " ".join([words, *notes]).strip())]


def _skipped(title: str, why: object) -> Receipt:
    return False, say("Skipped: {file}. {why}", file=title, why=f"{why}"[:1].upper() + f"{why}"[1:])


def _too_large() -> str:
    return say("It is too large: over 50 MB, or {most:,} files.", most=MOST_FILES)


def _unzipped(content: bytes) -> list[tuple[str, bytes]]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            files = [one for one in archive.infolist() if not _is_litter(one.filename)]
            if len(files) <= MOST_FILES and sum(one.file_size for one in files) <= MOST_BYTES:
                return [
                    (printable(one.filename, 120), archive.open(one).read(one.file_size))
                    for one in files
                ]
    except Exception:  # zipfile raises many kinds
        raise ValueError(say("It is damaged, or a part of it is missing.")) from None
    raise ValueError(_too_large())


def _is_litter(name: str) -> bool:
    return name.endswith("/") or PurePosixPath(name).name.startswith(".")


def _hand_ins(classroom: Classroom, title: str, content: bytes) -> Iterator[Receipt]:
    """A link may have been pasted into a document, which is a zip too, or wrapped by a mailer."""
    try:
        parts = [part for _, part in _unzipped(content)] if content[:2] == b"PK" else [content]
    except ValueError as error:
        yield _skipped(title, error)
        return
    found = dict.fromkeys(text for part in parts for text in hand_ins_in(unquote(as_text(part))))
    for number, text in enumerate(found or [""], 1):
        try:
            yield True, take_hand_in(classroom, read_hand_in(text))
        except ValueError as error:
            yield _skipped(f"{title} ({number})" if len(found) > 1 else title, error)
