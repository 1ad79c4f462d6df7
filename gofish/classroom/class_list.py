"""The names in a class list, as a spreadsheet or a school's system saves one."""

import re
import unicodedata
from collections import Counter

from gofish.i18n import N_, say
from gofish.i18n.spellings import plain
from gofish.i18n.text import quoted
from gofish.rows import Rows, rows_in

MOST_PUPILS, LONGEST_NAME, MOST_BYTES = 200, 80, 5_000_000
_WHOSE = r"(?:(?:pupil|student|child|learner)s?'?s? )?"
_HEADINGS = {
    "first": rf"{_WHOSE}(?:first|given|fore|preferred|christian) ?names?|first|nombre de pila",
    "last": rf"{_WHOSE}(?:last|family|sur|legal sur) ?names?|last"
    r"|(?:primer )?apellidos?(?: ?1| paterno)?",
    "whole": rf"{_WHOSE}(?:full |display )?names?|pupils?|students?|child|learner|estudiantes?"
    r"|alumn(?:[oa]s?|o/a|ado)|nombres?(?: completo| y apellidos?| del alumno)?|apellidos y nombre",
}
# A row that is empty, ruled ("-----"), or the fence of a pasted block ("```csv").
_NOTHING = re.compile(r"[-=_*~+:. ]*|```\w*")


def names_in(content: bytes) -> list[str]:
    """Each pupil, in the list's order. A `ValueError` says why they can't be told."""
    if len(content) > MOST_BYTES:
        raise ValueError(say("it is too big to be a class list."))
    rows = [[_tidy(cell) for cell in row] for row in rows_in(content)]
    return _names([row for row in rows if not _NOTHING.fullmatch("".join(row))])


def _tidy(cell: str) -> str:
    letters = (c for c in unicodedata.normalize("NFC", cell) if c not in "\ufeff\u200b\x1a")
    return " ".join("".join(letters).split())


def _names(rows: Rows) -> list[str]:
    for place, row in enumerate(rows[:15]):
        if (columns := _name_columns(row)) and not _is_label(row, rows[place + 1 :]):
            rows = [other for other in rows[place + 1 :] if other != row]
            break
    else:
        rows, columns = _without_headings(rows)
    names = [" ".join(filter(None, (row[n] for n in columns if n < len(row)))) for row in rows]
    names = [
        name for name in names if name and not re.fullmatch(r"(?i)(grand )?totals?\b[\W\d]*", name)
    ]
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
    return names


def _name_columns(row: list[str]) -> list[int]:
    found: dict[str, int] = {}
    for place, cell in enumerate(row):
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, re.sub(r"[_-]", " ", plain(cell)).strip(" :*#")):
                found.setdefault(kind, place)
    first = found.get("first", found.get("whole"))  # "Name" beside "Surname" is the first name.
    if "last" not in found:
        first = found.get("whole", first)
    return [place for place in (first, found.get("last")) if place is not None]


def _is_label(row: list[str], below: Rows) -> bool:
    """A title such as "Students" may stand above the real headings."""
    return sum(map(bool, row)) == 1 and any(map(_name_columns, below[:5]))


def _without_headings(rows: Rows) -> tuple[Rows, list[int]]:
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
    return rows, columns
