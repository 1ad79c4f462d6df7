"""A game as the scenes and steps that the table's JavaScript draws. All of it is plain data."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NotRequired, TypedDict

from gofish.engine.cards import Card, Family, codes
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
from gofish.i18n import say
from gofish.i18n.nouns import counted
from gofish.render.layout import UNDEALT, Layout
from gofish.render.narration import Voice


class SeatScene(TypedDict):
    cards: list[str]
    books: list[str]
    book: str  # what one of them is called
    score: str
    mood: str  # "glad", "glum", "proud" or none


class Scene(TypedDict):
    at: int
    move: int
    seats: list[SeatScene]
    stock: int
    top: str
    turn: int | None
    asking: tuple[int, int] | None
    talk: list[tuple[int, str]]
    new: list[str]
    lucky: str
    shown: str  # the card that goes with the ask, in a deck other than the standard one


class Step(TypedDict):
    kind: str
    scene: Scene
    text: str
    fly: NotRequired[tuple[str, str, list[str]]]  # from where, to where, and which cards


@dataclass(frozen=True)
class Camera:
    """Turns layouts into scenes. Seats are numbered clockwise from the one nearest the screen."""

    voice: Voice
    seats: tuple[str, ...]
    peek: tuple[Card, int] | None = None  # a card to show on the stock while it is this tall
    glow_from: int = 0
    is_loose: bool = False  # whether hands are not sorted into families

    @cached_property
    def _said(self) -> dict[int, tuple[str, str] | None]:
        return {}

    def _says(self, event: Event) -> tuple[str, str] | None:
        """A bubble stays through several steps, and its words are made once."""
        if id(event) not in self._said:
            self._said[id(event)] = self.voice.says(event)
        return self._said[id(event)]

    def scene(self, layout: Layout) -> Scene:
        """Everything on the table at one moment."""
        ask = layout.last_ask
        talk = [said for said in map(self._says, ask) if said]
        answered = any(isinstance(event, TurnPassed | Ended) for event in ask)
        asked = ask[0] if ask and isinstance(ask[0], Asked) and not answered else None
        moods = _moods(ask)
        undealt = layout.turn is None and not layout.events
        top = [self.peek[0]] if self.peek and self.peek[1] == layout.stock else []
        return {
            "at": UNDEALT if undealt else len(layout.events),
            "move": list(map(type, layout.events)).count(Asked),
            "seats": [self._seat(layout, name, moods) for name in self.seats],
            "stock": layout.stock,
            "top": "".join(codes(top)),
            "turn": self.seats.index(layout.turn) if layout.turn else None,
            "asking": asked and (self.seats.index(asked.player), self.seats.index(asked.target)),
            "talk": [(self.seats.index(name), words) for name, words in talk],
            "new": codes(self._new_cards(layout)),
            "lucky": "".join(codes(e.card for e in ask if isinstance(e, Fished) and e.lucky)),
            "shown": "".join(codes([asked and card_of(asked)])),
        }

    def _new_cards(self, layout: Layout) -> Iterator[Card]:
        """The cards gained since your last ask or, with nobody to speak to, since anyone's."""
        for event in reversed(layout.events[self.glow_from :]):
            if isinstance(event, Asked) and self.voice.you in (None, event.player):
                return
            yield from filter(None, _gained(event))

    def _seat(self, layout: Layout, name: str, moods: dict[str, str]) -> SeatScene:
        rules, books = self.voice.position.rules, layout.books[name]
        last = layout.events[-1] if layout.events else None
        just_laid = last.cards if isinstance(last, BookLaid) else None
        shown = [None if rules.books_face_down and book != just_laid else book[0] for book in books]
        score = counted(len(books), self.voice.book_name)
        if rules.face_value:
            score = counted(sum(rules.points(book[0].rank) for book in books), "point")
        cards = codes(layout.hands[name])
        return {
            "cards": sorted(cards, key=_jumbled) if self.is_loose else cards,
            "books": codes(shown),
            "book": self.voice.book,
            "score": score,
            "mood": moods.get(name, ""),
        }

    def steps(self, layout: Layout, since: int) -> list[Step]:
        """One step for each thing that has happened after the moment `since`."""
        steps = []
        while len(layout.events) > max(since, 0):
            steps.append(self._step(layout, layout.events[-1]))
            layout = layout.undone()
        if since == UNDEALT and layout.turn:
            steps.append(
                Step(kind="Dealt", scene=self.scene(layout), text=say("The cards are dealt."))
            )
        return steps[::-1]

    def _step(self, layout: Layout, event: Event) -> Step:
        step: Step = {
            "kind": type(event).__name__,
            "scene": self.scene(layout),
            "text": self.voice.tells(event),
        }
        seat = self.seats.index
        match event:
            case HandedOver(player, to, cards):
                step["fly"] = f"hand{seat(player)}", f"hand{seat(to)}", codes(cards)
            case Fished(player, _, _) | Refilled(player, _):
                step["fly"] = "stock", f"hand{seat(player)}", codes(_gained(event))
            case BookLaid(player, _, cards):
                step["fly"] = f"hand{seat(player)}", f"books{seat(player)}", codes(cards)
        return step


def _moods(ask: tuple[Event, ...]) -> dict[str, str]:
    """How the last ask left each player. A hidden card moves nobody's face."""
    moods: dict[str, str] = {}
    for event in ask:
        if type(event) is HandedOver:
            moods |= {event.player: "glum", event.to: "glad"}
        elif type(event) is Denied and type(ask[0]) is Asked:
            moods[ask[0].player] = "glum"
        elif type(event) is Fished and event.lucky:
            moods[event.player] = "glad"
        elif type(event) is BookLaid:
            moods[event.player] = "proud"
    return moods


def card_of(asked: Asked) -> Card | None:
    """A picture needs no reading, so an ask in another deck always comes with one of its cards."""
    if not isinstance(asked.rank, Family):
        return None
    return asked.shown or Card(asked.rank, asked.suit or "S")


def _jumbled(code: str) -> int:
    """An order that says nothing of families, and that stays the same as cards come and go."""
    return zlib.crc32(code.encode()) * 2654435761 % 2**32


def _gained(event: Event) -> tuple[Card | None, ...]:
    if isinstance(event, Fished):
        return (event.card,)
    return event.cards if isinstance(event, HandedOver | Refilled) else ()
