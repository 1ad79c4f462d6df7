"""Go Fish, for notebooks. Importing it loads the standard library only."""

from importlib import import_module
from typing import TYPE_CHECKING

from gofish.engine.dealing import arrange, deal
from gofish.engine.decks import Deck
from gofish.engine.forbidden import IllegalAsk
from gofish.engine.position import Ask
from gofish.engine.rules import AUTHORS, PRACTICE, TRADITIONAL, Rules
from gofish.players.strategies import strategy

if TYPE_CHECKING:
    from gofish.analysis.odds.chances import odds
    from gofish.course import play
    from gofish.tournaments.tournament import tournament

__all__ = [
    "AUTHORS",
    "PRACTICE",
    "TRADITIONAL",
    "Ask",
    "Deck",
    "IllegalAsk",
    "Rules",
    "arrange",
    "deal",
    "odds",
    "play",
    "strategy",
    "tournament",
]

_LOADED_WHEN_USED = {
    "odds": "gofish.analysis.odds.chances",
    "play": "gofish.course",
    "tournament": "gofish.tournaments.tournament",
}


def __getattr__(name: str) -> object:
    if name in _LOADED_WHEN_USED:
        return getattr(import_module(_LOADED_WHEN_USED[name]), name)
    raise AttributeError(f"module 'gofish' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
