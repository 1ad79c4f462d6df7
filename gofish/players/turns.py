"""Letting a strategy take a turn, and saying what went wrong when it can't."""

import hashlib
import inspect
from collections.abc import Sequence
from functools import partial
from random import Random

from gofish.engine.cards import Card, Hand, quoted
from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.engine.seats import LONGEST_NAME
from gofish.engine.views import View
from gofish.players.faults import (
    PlayerError,
    describe,
    fault,
    printable,
    raising_line,
    returning_line,
)
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES, strategy

__all__ = ["PlayerError", "player_name", "read_player", "stream", "take_turn"]


def take_turn(game: Game, player: Strategy, rng: Random | None = None, name: str = "") -> Game:
    """The game after `player` makes one ask for the seat on turn, seeing only its view.

    With no `rng`, the deal number and the move decide its luck, so a game always replays the same.
    If it goes wrong, a `PlayerError` says how, calling it `name` or else by its function's name.
    """
    if game.turn is None:
        raise ValueError("The game is over, so nobody can take a turn.")
    view = game.view(game.turn)
    if rng is None:
        rng = stream(game.deal_number, len(view.events))
    try:
        answer: object = player(view, rng)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # even sys.exit() must not end anybody else's game
        what = f"{name or player_name(player)} stopped with an error: {describe(error)}"
        raise fault(game, what, raising_line(error)) from error
    try:
        return game.ask(*(answer if type(answer) is Ask else _parts(answer, view)))
    except Exception as error:
        why = printable(str(error)) if isinstance(error, ValueError) else describe(error)
        what = f"{name or player_name(player)} returned {_shown(answer)}. {why}"
        raise fault(game, what, returning_line(player, view, answer)) from None


def _parts(answer: object, view: View) -> Sequence[object]:
    """What to hand to `game.ask`, from a tuple like an Ask, a rank, or a card of the rank."""
    if isinstance(answer, Card):
        return (answer if view.rules.named_card else answer.rank,)
    if isinstance(answer, str | int):
        return (answer,)
    if isinstance(answer, tuple | list) and 1 <= len(answer) <= 3 and type(answer) is not Hand:
        first, *rest = answer
        if isinstance(first, Card | str | int):
            return (*_parts(first, view), *rest)
    hint = "Does every path end in `return`? " if answer is None else ""
    raise ValueError(f"That is not an ask. {hint}Return one ask from view.legal_asks().")


def _shown(answer: object) -> str:
    try:
        return printable(repr(answer), 60)
    except Exception:
        return f"a {type(answer).__name__}"


def stream(*key: object) -> Random:
    """Random numbers that are the same for the same key, and don't give the key away."""
    return Random(int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:16]))


def player_name(player: object) -> str:
    """What to call a strategy: its built-in name, or else the name of its function."""
    for name, built_in in STRATEGIES.items():
        if player is built_in or (isinstance(player, str) and strategy(player) is built_in):
            return name
    while isinstance(player, partial):
        player = player.func
    name = str(getattr(player, "__name__", type(player).__name__))
    name = "".join(filter(str.isprintable, name))[:LONGEST_NAME].strip()
    return "player" if name in ("", "<lambda>") else name


def read_player(player: object) -> Strategy:
    """The strategy that was meant: a function `(view, rng) -> Ask`, or a built-in one's name."""
    if isinstance(player, str):
        return strategy(player)
    if not callable(player):
        raise ValueError(
            f"{quoted(player)} is not a player. Give a function with no brackets after it, "
            'like my_player, or a name like "memory".'
        )
    try:
        inspect.signature(player).bind("view", "rng")
    except TypeError:
        name = player_name(player)
        raise ValueError(
            f"{name} must take a view and an rng. Start it with: def {name}(view, rng):"
        ) from None
    except ValueError:  # Python can't tell what this one takes, so its first turn will
        pass
    return player
