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

from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.views import View
from gofish.i18n import say
from gofish.i18n.nouns import counted
from gofish.i18n.text import printable, quoted

Place = tuple[CodeType, int]  # a function, and a line number in its file
Line = tuple[str, int]  # a file or a cell, and a line number

_NOT_THEIRS = (
    str(Path(__file__).parents[1]),
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
)


class PlayerError(Exception):
    """A player could not take its turn. `view` is what it was looking at, if it got that far."""

    view: View | None = None

    def __init__(self, what: str, place: Place | None = None) -> None:
        super().__init__("\n".join([what, *quote_line(place)]))
        self.line = line_of(place)


def in_game(error: PlayerError, game: Game) -> PlayerError:
    """The error, with its deal and the position as that seat saw it."""
    view = game.view(game.turn or "")
    move = 1 + sum(type(event) is Asked for event in view.events)
    when = say("This was ask {move} of an arranged game. The position was:", move=move)
    if (deal := game.deal_number) is not None:
        when = say("This was ask {move} of deal {deal}. The position was:", move=move, deal=deal)
    seats = [
        f"    {name}: {view.hand if name == view.player else counted(view.hand_size(name), 'card')}"
        f", {counted(len(view.books(name)), 'book')}"
        for name in view.players
    ]
    stock = say("Stock: {cards}", cards=counted(view.stock_size, "card"))
    error.args, error.view = ("\n".join([str(error), when, *seats, f"    {stock}"]),), view
    return error


def describe(error: BaseException) -> str:
    """An error's kind and message, as one short line."""
    if isinstance(error, SystemExit):
        return say("it tried to exit Python.")
    summary = traceback.TracebackException(type(error), error, None)  # survives a broken __str__
    return printable(f"{type(error).__name__}: {summary}".removesuffix(": "))


def line_of(place: Place | None) -> Line | None:
    """A place as plain data, for an editor to mark."""
    return place and (place[0].co_filename, place[1])


def quote_line(place: Place | None) -> list[str]:
    """Where a line of code is, and then the line itself if Python still has it."""
    if place is None:
        return []
    code, number = place
    where = say("Line {number}", number=number)
    with suppress(OSError):
        if (file := Path(code.co_filename)).is_file():  # a notebook's cells are not
            where = say("Line {number} of {file}", number=number, file=file.name)
    if not code.co_name.startswith("<"):
        where = say("{line}, in {function}", line=where, function=code.co_name)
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
