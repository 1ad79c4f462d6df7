"""The rows of a list that somebody typed, pasted or saved, each cell as they saw it."""

import csv
import datetime
import io
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from gofish.files import as_text
from gofish.i18n import say

Rows = list[list[str]]

MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 20, 1000, 60  # that are read of a workbook


def rows_in(content: bytes, date: Callable[[Any], str] = lambda cell: str(cell.value)) -> Rows:
    """From a text, or a workbook's open sheet. `date` is given each cell that holds one."""
    if is_workbook(content):
        return next(sheets_in(content, date))[1]
    if "\0" in (text := as_text(content)):
        raise ValueError(say("it is not a CSV file. Save it as .xlsx, or as CSV UTF-8."))
    return rows_of(text)


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\3\4")


def sheets_in(
    content: bytes, date: Callable[[Any], str] = lambda cell: str(cell.value)
) -> Iterator[tuple[str, Rows]]:
    """The name and the rows of a workbook's open sheet, and then of each other on show."""
    dates = datetime.date | datetime.time | datetime.timedelta
    for name, cells in _workbook(content):
        yield (
            name,
            [[date(c) if isinstance(c.value, dates) else _shown(c) for c in r] for r in cells],
        )


def rows_of(text: str) -> Rows:
    """Cells are split at whichever of a tab, a semicolon, a comma and a bar most lines have."""
    stated = re.match(r"sep=(.)\n", text)
    mark = stated[1] if stated else max("\t;,|", key=lambda mark: _lines_with(mark, text))
    lines = io.StringIO(text[stated.end() if stated else 0 :])
    try:
        return [*csv.reader(lines, delimiter=mark if mark in text else ",", skipinitialspace=True)]
    except csv.Error as error:
        raise ValueError(str(error)) from None


def _lines_with(mark: str, text: str) -> int:
    return sum(mark in line for line in re.sub(r'"[^"]*"', "", text).split("\n"))


def _workbook(data: bytes) -> Iterator[tuple[str, list[tuple[Any, ...]]]]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = sorted(shown or [book.active], key=lambda sheet: sheet is not book.active)
        for sheet in sheets[:MOST_SHEETS]:
            yield sheet.title, [*sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)]
    except Exception:  # openpyxl raises many kinds
        raise ValueError(
            say("it is not an Excel workbook. Save it as .xlsx, or as CSV UTF-8.")
        ) from None


def _shown(cell: Any) -> str:
    """Excel keeps 50%, $0.50 and 1/2 all as 0.5, with a format."""
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    shape = re.sub(r'[_*].|[\\"]|\[(?!\$)[^]]*]|\[\$|-\w+]|]', "", cell.number_format.split(";")[0])
    if under := re.search(r"[?#]/([?#]+|\d+)", shape):
        most = int(under[1]) if under[1].isdigit() else 10 ** len(under[1]) - 1
        part = Fraction(abs(value)).limit_denominator(most or 1)
        whole = int(part) if " " in shape.strip() else 0
        words = [str(whole)] * bool(whole) + [str(part - whole)] * (part != whole or not whole)
        return "-" * (value < 0) + " ".join(words)
    if not (digits := re.fullmatch(r"([^#0]*)([#,]*0+)(?:\.(0+))?([^#0]*)", shape)):
        return f"{value:.15g}"
    before, units, places, after = digits.groups("")
    number = format(value * (100 if "%" in after else 1), f"{',' * (',' in units)}.{len(places)}f")
    return f"{before}{number}{after}"
