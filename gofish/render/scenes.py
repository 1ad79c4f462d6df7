"""A game as the scenes and steps that the table's JavaScript draws. All of it is plain data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gofish.engine.cards import Card
from gofish.engine.events import (
    Asked,
    BookLaid,
    Ended,
    Event,
    Fished,
    HandedOver,
    Refilled,
    TurnPassed,
)
from gofish.engine.phrases import counted
from gofish.render.layout import UNDEALT, Layout
from gofish.render.words import Voice

Data = dict[str, Any]


def _codes(cards: Iterable[Card | None]) -> list[str]:
    """A card is "7S", and a hidden one is ""."""
    return [card.rank + card.suit if card else "" for card in cards]


@dataclass(frozen=True)
class Camera:
    """Turns layouts into scenes. Seats are numbered clockwise from the one nearest the screen."""

    voice: Voice
    seats: tuple[str, ...]
    peek: tuple[Card, int] | None = None  # a card to show on the stock while it is this tall
    glow_from: int = 0

    def scene(self, layout: Layout) -> Data:
        """Everything on the table at one moment."""
        ask = layout.last_ask
        talk = [said for said in map(self.voice.says, ask) if said]
        answered = any(isinstance(event, TurnPassed | Ended) for event in ask)
        asked = ask[0] if ask and isinstance(ask[0], Asked) and not answered else None
        undealt = layout.turn is None and not layout.events
        top = [self.peek[0]] if self.peek and self.peek[1] == layout.stock else []
        return {
            "at": UNDEALT if undealt else len(layout.events),
            "move": list(map(type, layout.events)).count(Asked),
            "seats": [self._seat(layout, name) for name in self.seats],
            "stock": layout.stock,
            "top": "".join(_codes(top)),
            "turn": self.seats.index(layout.turn) if layout.turn else None,
            "asking": asked and [self.seats.index(asked.player), self.seats.index(asked.target)],
            "talk": [[self.seats.index(name), words] for name, words in talk],
            "new": _codes(self._new_cards(layout)),
            "lucky": "".join(_codes(e.card for e in ask if isinstance(e, Fished) and e.lucky)),
        }

    def _new_cards(self, layout: Layout) -> Iterator[Card]:
        """The cards gained since your last ask or, with nobody to speak to, since anyone's."""
        for event in reversed(layout.events[self.glow_from :]):
            if isinstance(event, Asked) and self.voice.you in (None, event.player):
                return
            yield from filter(None, _gained(event))

    def _seat(self, layout: Layout, name: str) -> Data:
        rules, books = self.voice.table.rules, layout.books[name]
        last = layout.events[-1] if layout.events else None
        just_laid = last.cards if isinstance(last, BookLaid) else None
        shown = [None if rules.books_face_down and book != just_laid else book[0] for book in books]
        score = counted(len(books), "book" if rules.book_size == 4 else "pair")
        if rules.face_value:
            score = counted(sum(rules.points(book[0].rank) for book in books), "point")
        return {"cards": _codes(layout.hands[name]), "books": _codes(shown), "score": score}

    def steps(self, layout: Layout, since: int) -> list[Data]:
        """One step for each thing that has happened after the moment `since`."""
        steps = []
        while len(layout.events) > max(since, 0):
            steps.append(self._step(layout, layout.events[-1]))
            layout = layout.undone()
        if since == UNDEALT and layout.turn:
            dealt = {"kind": "Dealt", "scene": self.scene(layout), "text": "The cards are dealt."}
            steps.append(dealt)
        return steps[::-1]

    def _step(self, layout: Layout, event: Event) -> Data:
        step: Data = {
            "kind": type(event).__name__,
            "scene": self.scene(layout),
            "text": self.voice.tells(event),
        }
        seat = self.seats.index
        match event:
            case HandedOver(player, to, cards):
                step["fly"] = [f"hand{seat(player)}", f"hand{seat(to)}", _codes(cards)]
            case Fished(player, _, _) | Refilled(player, _):
                step["fly"] = ["stock", f"hand{seat(player)}", _codes(_gained(event))]
            case BookLaid(player, _, cards):
                step["fly"] = [f"hand{seat(player)}", f"books{seat(player)}", _codes(cards)]
        return step


def _gained(event: Event) -> tuple[Card | None, ...]:
    if isinstance(event, Fished):
        return (event.card,)
    return event.cards if isinstance(event, HandedOver | Refilled) else ()
