"""The names in a class list, as a spreadsheet or a school's system saves one."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from gofish.classroom.list_words import heading_kind, is_no_pupil
from gofish.files import as_text
from gofish.i18n import N_, say
from gofish.i18n.text import quoted
from gofish.rows import Rows, is_workbook, rows_in, sheets_in

MOST_PUPILS, LONGEST_NAME, MOST_BYTES = 200, 80, 5_000_000
# A row that is empty, ruled ("-----"), or the fence of a pasted block ("```csv").
_NOTHING = re.compile(r"[-=_*~+:. ]*|```\w*")
_SURNAME_FIRST = re.compile(r'[^,;|\t"@\d]+(?:, [^,;|\t"@\d]+)?')
_NOT_UNICODE = N_(
    "This file is not in Unicode, so a letter may have been misread. "
    "If a name is wrong, save the list as CSV UTF-8 or .xlsx."
)


class ClassList(NamedTuple):
    names: list[str]
    notes: list[str]  # on how it was read, for the teacher
    is_doubtful: bool = False  # whether they should check the names' spelling


def read_class_list(content: bytes) -> ClassList:
    """Each pupil, in the list's order. A `ValueError` says why they can't be told."""
    if len(content) > MOST_BYTES:
        raise ValueError(say("it is too big to be a class list."))
    if is_workbook(content):
        return _best_sheet(content)
    from ftfy import guess_bytes  # The site's board fetches it only once a file is opened.

    names, notes, _ = _in_text(content)
    if guess_bytes(content)[1].startswith("utf"):
        return ClassList(names, notes)
    return ClassList(names, [*notes, say(_NOT_UNICODE)], is_doubtful=True)


def _in_text(content: bytes) -> ClassList:
    """The comma of "Lovelace, Ada" parts no columns, unless the headings say that it does."""
    rows = _tidied(rows_in(content))
    lines = [re.sub(r'^"(.*)"$', r"\1", line.strip()) for line in as_text(content).split("\n")]
    is_typed = all(map(_SURNAME_FIRST.fullmatch, filter(None, lines)))
    is_one_column = is_typed and len(_headings(rows)[1]) < 2
    return _listed(_tidied([[line] for line in lines]) if is_one_column else rows)


def _best_sheet(content: bytes) -> ClassList:
    """The first that has a heading for names and some names; or else the one with most names."""
    sheets = {name: tidy for name, rows in sheets_in(content) if (tidy := _tidied(rows))}
    lists = {}
    for name, rows in sheets.items():
        with suppress(ValueError):
            lists[name] = _listed(rows)
    if not lists or len(sheets) == 1:
        return _listed(next(iter(sheets.values()), []))
    headed = (name for name in lists if _headings(sheets[name])[1])
    best = next(headed, "") or max(lists, key=lambda one: sum(map(_is_short, lists[one].names)))
    note = say("The names are from the sheet {name}.", name=quoted(best))
    return ClassList(lists[best].names, [note, *lists[best].notes])


def _is_short(name: str) -> bool:
    """As a note is not."""
    return len(name.split()) <= 4 and not re.search(r"[\d:]", name)


def _tidied(rows: Rows) -> Rows:
    tidy = ([_tidy(cell) for cell in row] for row in rows)
    return [row for row in tidy if not _NOTHING.fullmatch("".join(row))]


def _tidy(cell: str) -> str:
    letters = (c for c in unicodedata.normalize("NFC", cell) if c not in "\ufeff\u200b\x1a")
    return " ".join("".join(letters).split())


def _listed(rows: Rows) -> ClassList:
    place, columns = _headings(rows)
    if columns:
        rows = [other for other in rows[place + 1 :] if other != rows[place]]
    else:
        columns = _columns_of_names(rows)
    found = [" ".join(filter(None, (row[n] for n in columns if n < len(row)))) for row in rows]
    names = [name for name in found if name and not is_no_pupil(name)]
    others = "; ".join(map(quoted, filter(is_no_pupil, found)))
    notes = [say("These rows are not pupils: {rows}.", rows=others)] if others else []
    if not 1 <= len(names) <= MOST_PUPILS:
        words = N_("it has {count} names, and there must be 1 to {most}.")
        raise ValueError(say(words, count=len(names), most=MOST_PUPILS))
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        words = N_("{typed} is too long for a name. Is a quotation mark left open?")
        raise ValueError(say(words, typed=quoted(longest)))
    seen: Counter[str] = Counter()
    for place, name in enumerate(names):
        seen[name] += 1
        names[place] += f" ({seen[name]})" if seen[name] > 1 else ""
    return ClassList(names, notes)


def _headings(rows: Rows) -> tuple[int, list[int]]:
    """The row that has them, and the columns that hold the names, if there is such a row."""
    for place, row in enumerate(rows[:15]):
        if (columns := _name_columns(row)) and not _is_label(row, rows[place + 1 :]):
            return place, columns
    return 0, []


def _name_columns(row: list[str]) -> list[int]:
    found = {heading_kind(cell): place for place, cell in reversed([*enumerate(row)])}
    if "last" not in found:
        places = [found.get("whole", found.get("first"))]
    else:  # "Name" beside "Surname" is the first name.
        places = [found.get("first", found.get("whole")), found["last"], found.get("second last")]
    return [place for place in places if place is not None]


def _is_label(row: list[str], below: Rows) -> bool:
    """A title such as "Students" may stand above the real headings."""
    return sum(map(bool, row)) == 1 and any(map(_name_columns, below[:5]))


def _columns_of_names(rows: Rows) -> list[int]:
    """Names have letters, and no digit or @. They fill one column, or two."""
    is_name = re.compile(r"(?=.*[^\W\d])[^\d@]*").fullmatch
    width = max(map(len, rows), default=0)
    columns = [
        n
        for n in range(width)
        if 2 * sum(bool(is_name(r[n])) for r in rows if n < len(r)) > len(rows)
    ]
    if width == 1 or not rows:
        columns = [0]
    if not 1 <= len(columns) <= 2:
        raise ValueError(
            say('it is not clear which column has the names. Give that one the heading "Name".')
        )
    return columns
