"""Events as plain sentences."""

from collections.abc import Sequence

from gofish.engine.cards import Card, card_name, listed, plural
from gofish.engine.events import (
    Asked,
    BookLaid,
    Denied,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
)
from gofish.engine.phrases import counted, number, one, some, wanted, who
from gofish.engine.position import Position

_IRREGULAR = {"have": "has", "are": "is", "go": "goes", "do": "does", "catch": "catches"}


def named(cards: Sequence[Card | None]) -> str:
    """Cards by name, or by number if they are hidden."""
    if cards and all(cards):
        return listed(f"the {card_name(card)}" for card in cards if card)
    return "a card" if len(cards) == 1 else f"{number(len(cards))} cards"


def capital(words: str) -> str:
    """Our own words, ready to start a sentence. Never a name, which stays as it was typed."""
    return words[:1].upper() + words[1:]


class Voice:
    """How a table speaks to the player in one seat, or to onlookers."""

    def __init__(self, table: Position, you: str | None = "You") -> None:
        self.table, self.you = table, you

    def name(self, player: str) -> str:
        """A player in the middle of a sentence."""
        return "you" if player == self.you else who(player)

    def subject(self, player: str) -> str:
        """A player at the start of a sentence."""
        return "You" if player == self.you else who(player, first=True)

    def verb(self, player: str, verb: str) -> str:
        """The verb as it goes with this player."""
        return verb if player == self.you else _IRREGULAR.get(verb, verb + "s")

    def does(self, player: str, verb: str) -> str:
        """As in "You ask" and "The computer asks"."""
        return f"{self.subject(player)} {self.verb(player, verb)}"

    def whose(self, player: str) -> str:
        """As in "your" and "Betty's"."""
        return "your" if player == self.you else f"{self.name(player)}'s"

    def lacks(self, player: str, rank: str, suit: str | None = None) -> str:
        """As in "The computer has no sevens"."""
        if suit:
            return f"{self.does(player, 'do')} not have {wanted(rank, suit)}"
        return f"{self.does(player, 'have')} no {plural(rank)}"

    def tells(self, event: Event) -> str:
        """An event as a line of the log."""
        match event:
            case Asked(player, target, rank, suit):
                return f"{self.does(player, 'ask')} {self.name(target)} for {wanted(rank, suit)}."
            case HandedOver(player, to, cards):
                caught = some(len(cards), cards[0].rank)
                what = named(cards) if self.table.rules.named_card else caught
                return f"{self.does(player, 'give')} {self.name(to)} {what}."
            case Denied(player, rank, suit):
                return f"{self.lacks(player, rank, suit)}. Go fish!"
            case Fished(player, card, lucky):
                draws = f"{self.does(player, 'draw')} {named([card])}."
                return f"{draws} A lucky fish!" if lucky else draws
            case BookLaid(player, rank, cards):
                book = "book" if len(cards) == 4 else "pair"
                points = self.table.rules.points(rank)
                worth = f", for {points} points" if self.table.rules.face_value else ""
                return f"{self.does(player, 'lay')} down a {book} of {plural(rank)}{worth}."
            case Refilled(player, drawn):
                draws = f"{self.verb(player, 'draw')} {named(drawn)}"
                return f"{self.does(player, 'have')} an empty hand, and {draws}."
            case TurnPassed(_, to):
                return f"It is {self.whose(to)} turn."
            case _:
                return f"The game is over. {self.result()}"

    def says(self, event: Event) -> tuple[str, str] | None:
        """Who speaks at the table as this happens, and their words."""
        match event:
            case Asked(player, target, rank, suit):
                what = f"you have {'' if suit else 'any '}{wanted(rank, suit)}?"
                return player, f"Do {what}" if len(
                    self.table.players
                ) == 2 else f"{target}, do {what}"
            case HandedOver(player, _, cards):
                rank = cards[0].rank
                count = f"Yes, {one(rank) if len(cards) == 1 else some(len(cards), rank)}."
                return player, "Yes, here it is." if self.table.rules.named_card else count
            case Denied(player, _, _):
                return player, "Go fish!"
            case _:
                return None

    def result(self, scores: dict[str, int] | None = None, unit: str = "") -> str:
        """Who won, and by how much."""
        scores = scores or {name: self.table.score(name) for name in self.table.players}
        rules = self.table.rules
        unit = unit or ("point" if rules.face_value else "book" if rules.book_size == 4 else "pair")
        best, second = sorted(scores.values(), reverse=True)[:2]
        winners = [name for name in scores if scores[name] == best]
        if not best:
            return "It ended before anyone made a book."
        if len(winners) > 1:
            names = listed([self.subject(winners[0]), *map(self.name, winners[1:])])
            return f"{names} share the win, with {counted(best, unit)} each."
        return (
            f"{self.does(winners[0], 'win')} by {counted(best - second, unit)}, {best} to {second}."
        )

    def why_over(self) -> str:
        """What ended the game."""
        table = self.table
        if len(table.laid) == 52:
            return f"All {52 // table.rules.book_size} books are down."
        empty = [name for name in table.players if not table.hand_size(name)]
        return f"{self.does(empty[0], 'have')} no cards left." if empty else "The stock is empty."
