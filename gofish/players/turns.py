"""Letting a strategy take a turn, and saying what went wrong when it can't."""

import hashlib
import inspect
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from gofish.engine.cards import Card, Hand
from gofish.engine.game import Game
from gofish.engine.position import Ask
from gofish.engine.seats import LONGEST_NAME
from gofish.engine.views import View
from gofish.i18n import say
from gofish.i18n.text import printable, quoted
from gofish.players.faults import PlayerError, describe, in_game, raising_line, returning_line
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES, strategy

Played = TypeVar("Played")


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
        return play_answer(player, view, rng, name, game.ask)
    except PlayerError as error:
        in_game(error, game)
        raise


def play_answer(
    player: Strategy, view: View, rng: Random, name: str, ask: Callable[..., Played]
) -> Played:
    """Give `ask` the rank, player and suit that `player` chooses, and blame it for any error."""
    try:
        answer: object = player(view, rng)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # even sys.exit() must not end anybody else's game
        name, why = name or player_name(player), describe(error)
        what = say("{name} stopped with an error: {error}", name=name, error=why)
        raise PlayerError(what, raising_line(error)) from error
    try:
        return ask(*(answer if type(answer) is Ask else _parts(answer, view)))
    except Exception as error:
        name = name or player_name(player)
        why = printable(str(error)) if isinstance(error, ValueError) else describe(error)
        what = say("{name} returned {answer}. {why}", name=name, answer=_shown(answer), why=why)
        raise PlayerError(what, returning_line(player, view, answer)) from None


def _parts(answer: object, view: View) -> Sequence[object]:
    """What to hand to `game.ask`, from a tuple like an Ask, a rank, or a card of the rank."""
    if isinstance(answer, Card):
        return (answer if view.rules.named_card or view.deck.differs else answer.rank,)
    if isinstance(answer, str | int):
        return (answer,)
    if isinstance(answer, tuple | list) and 1 <= len(answer) <= 3 and type(answer) is not Hand:
        first, *rest = answer
        if isinstance(first, Card | str | int):
            return (*_parts(first, view), *rest)
    hint = [say("Does every path end in `return`?")] if answer is None else []
    words = [say("That is not an ask."), *hint, say("Return one ask from view.legal_asks().")]
    raise ValueError(" ".join(words))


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
    name = printable(str(getattr(player, "__name__", type(player).__name__)).strip(), LONGEST_NAME)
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
        why = say(
            "{name} must take a view and an rng. Start it with: def {name}(view, rng):", name=name
        )
        raise ValueError(why) from None
    except ValueError:  # Python can't tell what this one takes, so its first turn will
        pass
    return player
