"""One ask, as the engine played it, and why it went that way."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from gofish.engine.cards import Card, Hand, plural
from gofish.engine.events import (
    Asked,
    BookLaid,
    Denied,
    Ended,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
)
from gofish.engine.game import Game
from gofish.engine.phrases import number, one, some, wanted
from gofish.engine.position import Ask
from gofish.render.layout import Layout
from gofish.render.words import Voice, capital

Kind = TypeVar("Kind", bound=Event)


@dataclass(frozen=True)
class Case:
    """A game `before` and `after` an ask. For the deal itself, they are the same game."""

    before: Game
    after: Game

    @cached_property
    def start(self) -> int:
        """How many events came before this case."""
        return 0 if self.before is self.after else len(self.before.events)

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """What happened."""
        return self.after.events[self.start :]

    @property
    def voice(self) -> Voice:
        """Lessons speak to the first seat."""
        return Voice(self.after, self.after.players[0])

    @property
    def dealer(self) -> str:
        """Who dealt, in a game where nobody has asked yet."""
        players = self.after.players
        return players[players.index(self.after.turn or players[0]) - 1]

    def layout_at(self, moment: int) -> Layout:
        """Where every card lay at some moment."""
        return Layout.of_game(self.after, self.after.players).at(moment)

    def hand_at(self, moment: int) -> Hand:
        """The first seat's hand at some moment."""
        return Hand(filter(None, self.layout_at(moment).hands[self.after.players[0]]))

    def find(self, kind: type[Kind]) -> Kind | None:
        """The first event of a kind, if there was one."""
        return next((event for event in self.events if isinstance(event, kind)), None)

    def need(self, kind: type[Kind]) -> Kind:
        """The first event of a kind that a question depends on."""
        if event := self.find(kind):
            return event
        raise ValueError(
            f"This needs a play with a {kind.__name__} event in it, and there is none."
        )

    def moment(self, kind: type[Event]) -> int:
        """The moment just after the first event of a kind."""
        return self.start + self.events.index(self.need(kind)) + 1

    @property
    def played_out(self) -> int:
        """The moment when the ask's cards have moved, and the next turn has not begun."""
        later = [
            n for n, e in enumerate(self.events) if isinstance(e, TurnPassed | Refilled | Ended)
        ]
        return self.start + min(later, default=len(self.events))

    @property
    def asked(self) -> Asked:
        """Who asked whom for what."""
        return self.need(Asked)

    @property
    def ask(self) -> Ask:
        """The ask, ready to be played again."""
        return Ask(self.asked.rank, self.asked.target, self.asked.suit)

    @property
    def caught(self) -> tuple[Card, ...]:
        """The cards that were handed over, if any."""
        handed = self.find(HandedOver)
        return handed.cards if handed else ()

    @property
    def lucky(self) -> bool:
        """Whether the asker drew a lucky fish."""
        fished = self.find(Fished)
        return bool(fished and fished.lucky)

    def why(self) -> str:
        """What happened, with the rule behind each step. It names no card hidden from seat one."""
        voice, asker = self.voice, self.asked.player
        what = wanted(self.asked.rank, self.asked.suit)
        words = []
        for event in self.events:
            match event:
                case HandedOver(player, _, cards):
                    held = what if self.asked.suit else some(len(cards), cards[0].rank)
                    them = "it" if len(cards) == 1 else "both" if len(cards) == 2 else "them all"
                    words.append(f"{voice.subject(player)} had {held}, and handed {them} over.")
                case Denied(player, rank, suit):
                    lacked = f"did not have {what}" if suit else f"had no {plural(rank)}"
                    words.append(f"{voice.subject(player)} {lacked}.")
                    if not self.find(Fished):
                        words.append("The stock was empty, so there was nothing to draw.")
                case Fished(player, card, True) if card:
                    words.append(f"{voice.subject(player)} drew {one(card.rank)}: a lucky fish!")
                case Fished(player, card, _):
                    drawn = one(card.rank) if card and player == voice.you else "a card"
                    hoped = what if self.asked.suit else one(self.asked.rank)
                    words.append(f"{voice.subject(player)} drew {drawn}, but not {hoped}.")
                case BookLaid(player, rank, cards):
                    words.append(
                        f"{capital(some(len(cards), rank))} made a book for {voice.name(player)}."
                    )
                case Refilled(player, drawn_cards):
                    count = number(len(drawn_cards))
                    words.append(f"{voice.subject(player)} had an empty hand, and drew {count}.")
                case TurnPassed(player, to) if player == asker:
                    words.append(f"The turn passed to {voice.name(to)}.")
                case TurnPassed(player, to):
                    words.append(
                        f"That seat had no cards, so the turn moved on to {voice.name(to)}."
                    )
                case Ended():
                    words.append(f"{voice.why_over()} {voice.result()}")
        if self.after.turn == asker and not self.find(TurnPassed):
            cause = "lucky fish" if self.lucky else "catch"
            words.append(f"After a {cause}, {voice.name(asker)} {voice.verb(asker, 'ask')} again.")
        return " ".join(words)
