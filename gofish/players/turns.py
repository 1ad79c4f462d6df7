"""Letting a strategy take a turn, and saying what went wrong when it can't."""

import hashlib
import inspect
from functools import partial
from random import Random

from gofish.engine.cards import Card, quoted
from gofish.engine.game import Game
from gofish.players.faults import PlayerError, bad_answer, crash
from gofish.players.simple import Strategy
from gofish.players.strategies import STRATEGIES, strategy

__all__ = ["PlayerError", "player_name", "read_player", "stream", "take_turn"]


def take_turn(game: Game, player: Strategy, rng: Random | None = None) -> Game:
    """The game after `player` makes one ask for the seat on turn, seeing only its view.

    With no `rng`, the deal number and the move decide its luck, so a game always replays the same.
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
        raise crash(game, player, error) from error
    try:
        return game.ask(*_parts(answer))
    except ValueError as error:
        raise bad_answer(game, player, answer, error) from None


def _parts(answer: object) -> tuple[object, ...] | list[object]:
    """What to hand to `game.ask`, from an Ask, a tuple like one, a rank, or a card of the rank."""
    if isinstance(answer, Card):
        return (answer.rank,)
    if isinstance(answer, tuple | list):
        if 1 <= len(answer) <= 3 and not isinstance(answer[0], tuple | list):
            return answer
    elif isinstance(answer, str | int):
        return (answer,)
    hint = "Does every path end in `return`? " if answer is None else ""
    raise ValueError(f"That is not an ask. {hint}Return one of view.legal_asks().")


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
    name = "".join(filter(str.isprintable, name))[:40].strip()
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
