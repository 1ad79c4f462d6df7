"""Running the code that a learner types on the site. It has a worker of its own, to be ended."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import StringIO
from time import monotonic
from traceback import TracebackException
from typing import NoReturn

from gofish.cells import swapped, unreadable_line
from gofish.hosts.site.above import Boxes, KeptRaces, real
from gofish.hosts.site.worker import Page
from gofish.i18n import say
from gofish.i18n.text import printable
from gofish.lessons.exercises.checked import Checked
from gofish.players.faults import Line, describe, line_of, quote_line, raising_line
from gofish.render.html import tag
from gofish.screens.outputs import Output, PageCells
from gofish.tournaments.progress import watcher
from gofish.tournaments.results import Results

MOST_LETTERS, MOST_LINES, MOST_OUTPUTS, MOST_SKIPPED = 10_000, 200, 30, 3
PAUSE = 0.25  # seconds between reports of a race

Tell = Callable[..., None]


class _Printed(StringIO):
    """Each piece goes to the page at once, since the worker may be ended at any time."""

    def __init__(self, tell: Tell) -> None:
        super().__init__()
        self._tell, self._letters, self._lines = tell, MOST_LETTERS, MOST_LINES

    def write(self, text: str) -> int:
        if text and self._letters >= 0:
            *lines, rest = text[: self._letters].split("\n", self._lines)
            self._lines -= len(lines)
            shown = "\n".join([*lines, rest if self._lines else ""])
            self._letters -= len(shown)
            if shown != text:
                self._letters = -1
                shown += "\n" + say("… and more, which is not shown.")
            self._tell(printed=shown)
        return len(text)


class _LearnersCells(PageCells):
    def __init__(self, tell: Tell) -> None:
        super().__init__()
        self._tell = tell
        self.faults: list[Line | None] = []
        self.names["input"] = _no_input

    def printer(self) -> StringIO:
        return _Printed(self._tell)

    def _display(self, *values: object) -> None:
        for value in map(real, values[: MOST_OUTPUTS - len(self._shown)]):
            if isinstance(value, Checked):
                self.faults.append(value.line)
            elif isinstance(value, Results):
                self.faults += (problem.line for problem in value.problems.values())
            super()._display(value)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError(
        say('input() does not work here. Put the answer in your code, like name = "Ada".')
    )


class LearnersPage(Page):
    """Each run starts afresh, so that it depends only on the code that is on the page."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self._send = send
        self._races: KeptRaces = {}
        self._reported = 0.0

    def run(self, cell: str, code: str) -> str:
        """`code` is the JSON of each cell's `[id, code]`, down to this one.

        It gives `{outputs, error, lines}`. Each of `lines` is a cell's id, and a line at fault.
        """
        sources = {_title(id): source for id, source in json.loads(code)}
        cells, title = _LearnersCells(self._tell), _title(cell)
        boxes = Boxes(sources, cells.names, self._races)
        shown: list[Output] = []
        error = ""
        try:
            with self._watched(), boxes.above(title):
                shown = cells.run(sources[title], title)
        except BaseException as raised:
            if isinstance(raised, MemoryError):
                cells.names.clear()  # to have room to say so
            error, line = _explain(raised)
            if line and line[0] != title:
                error += "\n" + say("That line is in a box above.")
            cells.faults.append(line)
        for skipped in boxes.errors[:MOST_SKIPPED]:
            words, line = _explain(skipped)
            note = say("A box above stopped with an error, so the rest of that box was skipped.")
            shown.append(tag("div", tag("p", note), tag("pre", words), class_="prose"))
            cells.faults.append(line)
        ids = {_title(id): id for id, _ in json.loads(code)}
        lines = [(ids[file], number) for file, number in filter(None, cells.faults) if file in ids]
        return json.dumps({"outputs": self.named(cell, shown), "error": error, "lines": lines})

    def choose(self, name: str, chosen: str) -> str:
        with self._watched():
            return super().choose(name, chosen)

    def script(self, code: str) -> str:
        """A page as a `.py` file, with the marks by which editors and races know its cells."""
        return "\n".join(f"# %%\n{source}\n" for _, source in json.loads(code))

    @contextmanager
    def _watched(self) -> Iterator[None]:
        printed, token = _Printed(self._tell), watcher.set(self._report)
        try:  # exit() may close stdin, so it gets one of its own.
            with swapped(sys, stdout=printed, stderr=printed, stdin=StringIO()):
                yield
        finally:
            watcher.reset(token)

    def _report(self, results: Results, games: int) -> None:
        if monotonic() > self._reported + PAUSE:
            so_far = replace(results, interrupted=True)._repr_html_() if results.games else ""
            counts = {"played": min(results.games, games), "games": games}
            words = say("{played:,} of {games:,} games", **counts)
            self._tell(race={**counts, "words": words, "html": so_far})
            self._reported = monotonic()

    def _tell(self, **news: object) -> None:
        self._send(json.dumps(news))


def _title(id: str) -> str:
    return f"<cell {id}>"


def _explain(error: BaseException) -> tuple[str, Line | None]:
    """What went wrong, and then where."""
    line: Line | None
    if isinstance(error, SyntaxError) and (text := unreadable_line(error)) is not None:
        line = str(error.filename), error.lineno or 1
        what = f"{type(error).__name__}: {error.msg}"
        where = [say("Line {number}", number=error.lineno) + ":", f"    {printable(text)}"]
    else:
        place = raising_line(error)
        what, line, where = _what(error), line_of(place), quote_line(place)
    return "\n".join([what, *where]), line


def _what(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return say("Your code used up its memory. Is it in a loop that never ends?")
    if isinstance(error, SystemExit):
        return say("Your code told Python to exit.")
    if isinstance(error, NameError | AttributeError | ImportError):  # with "Did you mean…?"
        return printable(
            next(TracebackException.from_exception(error).format_exception_only()).strip()
        )
    return describe(error)
