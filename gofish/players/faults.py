"""Telling learners what went wrong with a player that they wrote."""

from gofish.engine.cards import quoted
from gofish.engine.game import Game


class PlayerError(Exception):
    """A player raised an error, or returned something that is not a legal ask."""


def crash(game: Game, player: object, error: BaseException) -> PlayerError:
    return PlayerError(f"{error!r} in deal {game.deal_number}")


def bad_answer(game: Game, player: object, answer: object, error: ValueError) -> PlayerError:
    return PlayerError(f"It returned {quoted(answer)} in deal {game.deal_number}. {error}")
