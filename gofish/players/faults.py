"""Telling learners what went wrong with a player that they wrote, and on which of their lines."""

import dis
import inspect
import linecache
import sys
import sysconfig
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random
from types import CodeType, FrameType

from gofish.engine.cards import quoted
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.phrases import counted
from gofish.engine.views import View

Place = tuple[CodeType, int]  # a function, and a line number in its file

_NOT_THEIRS = (
    str(Path(__file__).parents[1]),
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
)


class PlayerError(Exception):
    """A player could not take its turn. `view` is what it was looking at, if it got that far."""

    view: View | None = None


def fault(game: Game, what: str, place: Place | None) -> PlayerError:
    """What happened, on which line, in which deal, and the position as that seat saw it."""
    view = game.view(game.turn or "")
    move = 1 + sum(type(event) is Asked for event in view.events)
    deal = "an arranged game" if game.deal_number is None else f"deal {game.deal_number}"
    seats = [
        f"{name}: {view.hand if name == view.player else counted(view.hand_size(name), 'card')}"
        f", {counted(len(view.books(name)), 'book')}"
        for name in view.players
    ]
    position = [*seats, f"Stock: {counted(view.stock_size, 'card')}"]
    lines = [what, *quote_line(place), f"This was ask {move} of {deal}. The position was:"]
    error = PlayerError("\n".join([*lines, *(f"    {line}" for line in position)]))
    error.view = view
    return error


def describe(error: BaseException) -> str:
    """An error's kind and message, as one short line."""
    if isinstance(error, SystemExit):
        return "it tried to exit Python."
    summary = traceback.TracebackException(type(error), error, None)  # survives a broken __str__
    return printable(f"{type(error).__name__}: {summary}".removesuffix(": "))


def printable(text: str, longest: int = 300) -> str:
    """One line that can't move a terminal's cursor, or fill the screen."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[:longest])
    return line + "…" * (len(text) > longest)


def quote_line(place: Place | None) -> list[str]:
    """Where a line of code is, and then the line itself if Python still has it."""
    if place is None:
        return []
    code, number = place
    where = f"Line {number}"
    with suppress(OSError):
        if Path(code.co_filename).is_file():  # a notebook's cells are not
            where += f" of {Path(code.co_filename).name}"
    if not code.co_name.startswith("<"):
        where += f", in {code.co_name}"
    source = printable(linecache.getline(code.co_filename, number).strip())
    return [f"{printable(where)}:", f"    {source}"] if source else [f"{printable(where)}."]


def own_line(frames: Iterable[tuple[FrameType, int]]) -> Place | None:
    """The last of these frames that is not in Go Fish, Python or an installed library."""
    for frame, number in reversed(list(frames)):
        file = frame.f_code.co_filename
        if not file.startswith("<frozen") and not any(map(Path(file).is_relative_to, _NOT_THEIRS)):
            return frame.f_code, number or frame.f_code.co_firstlineno
    return None


def raising_line(error: BaseException) -> Place | None:
    """The learner's line that led to an error."""
    return own_line(traceback.walk_tb(error.__traceback__))


def returning_line(player: Callable[..., object], view: View, answer: object) -> Place | None:
    """The line that gave a bad answer or, failing that, the player's first line.

    Watching every call would slow every game, so a player with several `return`s is asked again.
    """
    code = _code_of(player)
    if code is None:
        return None
    returns = {
        step.positions.lineno
        for step in dis.get_instructions(code)
        if step.opname in ("RETURN_VALUE", "RETURN_CONST") and step.positions
    }
    if len(returns) == 1:
        return code, returns.pop() or code.co_firstlineno
    lines: list[int] = []

    def note_return(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is code and quoted(value) == quoted(answer):
            lines.append(frame.f_lineno)

    profiler, deadline = sys.getprofile(), time.monotonic() + 0.5
    for seed in range(200):
        with suppress(Exception, SystemExit), redirect_stdout(StringIO()):
            sys.setprofile(note_return)
            try:
                player(view, Random(seed))
            finally:
                sys.setprofile(profiler)
        if lines or time.monotonic() > deadline:
            break
    return code, lines[0] if lines else code.co_firstlineno


def _code_of(player: Callable[..., object]) -> CodeType | None:
    while isinstance(player, partial):
        player = player.func
    for function in (inspect.unwrap(player), type(player).__call__):
        if isinstance(code := getattr(function, "__code__", None), CodeType):
            return code
    return None
