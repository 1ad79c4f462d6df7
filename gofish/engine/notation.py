"""A game as text that can be read back: its rules, its deal number and its asks.

    rules  traditional,book_size-2
    deal   42
    asks   8-1,2-0,7H-2   (a rank, a suit if one is named, and the seat asked, counting from 0)

In another deck a rank is its family's place, counting from 0, and a small suit is the card that
was shown: 3h-1.

All of it fits in a link as it is. The seats and the dealer belong to the table, not the game.
"""

import re
from dataclasses import fields, replace

from gofish.engine.cards import Card, Family
from gofish.engine.decks import STANDARD
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.rules import AUTHORS, PRACTICE, TRADITIONAL, Rules
from gofish.i18n import say
from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted

_RULE_SETS = {"practice": PRACTICE, "traditional": TRADITIONAL, "authors": AUTHORS}


def read_rules(typed: str) -> Rules:
    """A rule set's name, house rules, or both: `traditional,book_size=2,named_card`.

    A dash does as well as the equals sign, which a link can't hold.
    """
    rules, known = PRACTICE, [field.name for field in fields(Rules)]
    for word in re.findall(r"[^\s,]+", re.sub(r"\s*=\s*|-(?=\d|all\b)", "=", typed.lower())):
        name, _, value = word.partition("=")
        name = name.replace("-", "_")
        if word in _RULE_SETS:
            rules = _RULE_SETS[word]
        elif name in known:
            words: dict[str, object] = {"": True, "true": True, "false": False}
            setting = (
                int(value) if value.isdecimal() and len(value) < 9 else words.get(value, value)
            )
            rules = replace(rules, **{name: setting})  # type: ignore[arg-type]
        else:
            choices = listed([*_RULE_SETS, *known], "or")
            raise ValueError(
                say("{typed} is not a rule. Try {choices}.", typed=quoted(word), choices=choices)
            )
    return rules


def write_rules(rules: Rules) -> str:
    """Rules as `read_rules` reads them."""
    names = [name for name, known in _RULE_SETS.items() if known == rules]
    changes = [
        name if value is True else f"{name}-{value}" for name, value in rules._changes().items()
    ]
    return ",".join(names or changes)


def write_game(game: Game) -> dict[str, str]:
    """A dealt game's `deal` and `asks`."""
    return {"deal": str(game.deal_number), "asks": write_asks(game)}


def write_asks(game: Game, since: Game | None = None) -> str:
    """A game's asks or, given an earlier game, those that were made after it."""
    events = game.events[len(since.events) if since else 0 :]
    asks = [event for event in events if isinstance(event, Asked)]
    return ",".join(f"{_write_wanted(ask)}-{game.players.index(ask.target)}" for ask in asks)


def _write_wanted(ask: Asked) -> str:
    rank, suit = ask.rank, ask.suit or ""
    return (
        f"{rank.place}{suit or (rank.shown or '').lower()}" if type(rank) is Family else rank + suit
    )


def read_asks(written: str, start: Game) -> list[Game]:
    """`start`, and then the game after each of these asks."""
    history, deck = [start], start.deck
    wanted = "(10|[2-9AJQK])([SHDC])?()" if deck is STANDARD else "([0-9]{1,2})([SHDC])?([shdc])?"
    for code in filter(None, written.split(",")):
        match = re.fullmatch(f"{wanted}-([0-5])", code)
        if not match or int(match[4]) >= len(start.players):
            raise ValueError(say("{typed} is not an ask.", typed=quoted(code)))
        try:
            rank = match[1] if deck is STANDARD else deck.ranks[int(match[1])]
            asked = Card(rank, match[3].upper()) if match[3] else rank
            history.append(history[-1].ask(asked, start.players[int(match[4])], match[2]))
        except (ValueError, IndexError):
            raise ValueError(
                say("Ask number {number} does not fit this deal.", number=len(history))
            ) from None
    return history
