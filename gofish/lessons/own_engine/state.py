"""A game as the learner keeps it, read and drawn just as it is, mistakes and all."""

from collections import Counter
from typing import Any

from gofish.engine.cards import BY_CODE, RANKS, SUITS, Card, in_order
from gofish.i18n import N_, say
from gofish.i18n.nouns import counted, seat_name, who
from gofish.i18n.text import quoted
from gofish.render.html import Markup
from gofish.render.pictures import felt, row_of_cards

State = dict[str, Any]  # "hands" and "books" by name, the "stock", and whose "turn" it is
PLAYERS = ("You", "Computer")
_TOP = 3  # how many of the stock's cards are drawn


def misshapen(state: object) -> str:
    """What stops this from being read as a game, if anything."""
    if not isinstance(state, dict):
        return say("The game must be a dict, not {value}.", value=quoted(state))
    for key in ("hands", "books", "stock", "turn"):
        if key not in state:
            return say('The game has no "{key}" in it.', key=key)
    piles = {'game["stock"]': state["stock"]}
    for key in ("hands", "books"):
        for name in PLAYERS:
            pile = state[key].get(name) if isinstance(state[key], dict) else None
            piles[f'game["{key}"]["{name}"]'] = pile
    for where, pile in piles.items():
        if not isinstance(pile, list):
            return say("{where} must be a list, not {value}.", where=where, value=quoted(pile))
        known, why = tuple(BY_CODE), N_('{where} holds {value}. A card is a text, like "7S".')
        if "books" in where:
            known, why = RANKS, N_('{where} holds {value}. A book is its rank, like "7".')
        for item in pile:
            if not isinstance(item, str) or item not in known:
                return say(why, where=where, value=quoted(item))
    if len({*map(id, piles.values())}) < len(piles):
        return say("Two places in the game share one list. Give each a list of its own.")
    if not isinstance(state["turn"], str) or state["turn"] not in PLAYERS:
        return say(
            'game["turn"] must be "You" or "Computer", not {value}.', value=quoted(state["turn"])
        )
    return ""


def miscounted(state: State) -> tuple[list[str], list[str]]:
    """The cards that are nowhere, and those that are in two places. A book is four cards."""
    found: Counter[str] = Counter(state["stock"])
    for name in PLAYERS:
        found.update(state["hands"][name])
        found.update(rank + suit for rank in state["books"][name] for suit in SUITS)
    return [code for code in BY_CODE if not found[code]], [
        code for code in BY_CODE if found[code] > 1
    ]


def differences(one: State, other: State) -> set[str]:
    """The keys that differ. Only in the stock does the order matter."""
    piles = ("hands", "books")
    return {key for key in ("stock", "turn") if one[key] != other[key]} | {
        key
        for key in piles
        for name in PLAYERS
        if sorted(one[key][name]) != sorted(other[key][name])
    }


def picture(state: State) -> Markup:
    """Nothing is laid down or tidied away, as that would hide the mistake."""
    rows = []
    for name in PLAYERS:
        hand = in_order(BY_CODE[code] for code in state["hands"][name][:60])
        rows.append(row_of_cards(seat_name(name), counted(len(hand), "card"), hand))
        if books := state["books"][name]:
            tops = [Card(rank, "S") for rank in books[:20]]
            rows.append(row_of_cards("", counted(len(books), "book"), tops, 30))
    top = [BY_CODE[code] for code in state["stock"][:_TOP]]
    rows.append(row_of_cards(say("Top of the stock"), counted(len(state["stock"]), "card"), top))
    you_or = N_("It is your turn.") if state["turn"] == "You" else N_("It is {player}'s turn.")
    return felt(rows, say(you_or, player=who(state["turn"])))
