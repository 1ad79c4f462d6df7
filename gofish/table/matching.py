"""One person's matching, in a deck whose cards the table does not sort for them."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.engine.cards import Card, Family
from gofish.engine.decks import STANDARD
from gofish.engine.events import Asked, BookLaid
from gofish.engine.game import Game
from gofish.i18n import say
from gofish.i18n.language import ENGLISH
from gofish.i18n.nouns import in_quotes
from gofish.table.marks import Given, Mark

_ITEM = "match"


class Tried(NamedTuple):
    """A `face` that needed a match, and the one `picked` for it. That is "" if none was found."""

    face: str
    picked: str
    is_right: bool

    @property
    def mark(self) -> Mark:
        label = " ≠ ".join(filter(None, (self.face, self.picked)))
        return Mark(self.is_right, (), False, {} if self.is_right else {ENGLISH: label})


def read_tried(item: str, option: str) -> Tried | None:
    """An answer has both families' places, so a board can mark it with no deck at hand."""
    match item.split(" "), option.split("\t"):
        case [kind, one, other, *_], [face, picked] if kind == _ITEM:
            return Tried(face, picked, one == other)
    return None


def can_match(game: Game) -> bool:
    """An ask for a named card lists its family."""
    return game.deck is not STANDARD and not game.rules.named_card


class Matching:
    """`found` holds the place in the record of each book that has been found, or shown."""

    def __init__(self) -> None:
        self.is_on = True
        self.found: set[int] = set()
        self.picked: list[Card] = []
        self.to_practise: list[int] = []  # families, by their place
        self.given: list[Given] = []  # and not yet taken for the record

    def catch_up(self, game: Game) -> None:
        """Whatever was laid before now needs no finding."""
        self.found |= {n for n, event in enumerate(game.events) if type(event) is BookLaid}

    def unfound(self, game: Game, name: str) -> list[tuple[int, BookLaid]]:
        if not (self.is_on and game.deck.differs and can_match(game)):
            return []
        return [
            (moment, event)
            for moment, event in enumerate(game.events)
            if type(event) is BookLaid and event.player == name and moment not in self.found
        ]

    def tries(self, target: Card, card: Card | None) -> bool:
        """Note what was picked to go with a card, or that nothing was. Was it a match?"""
        places = [_place(target), _place(card) if card else "-"]
        tried = Tried(repr(target), repr(card) if card else "", places[0] == places[1])
        item = " ".join(map(str, (_ITEM, *places)))
        self.given.append(Given(f"{tried.face}\t{tried.picked}", tried.mark, item=item))
        for place in () if tried.is_right else places:
            if isinstance(place, int) and place not in self.to_practise:
                self.to_practise.append(place)
        return tried.is_right

    def take(self) -> list[Given]:
        given, self.given = self.given, []
        return given


def why_no_match(target: Card, card: Card) -> str:
    """As in "0.3 goes with 3/10, not with 1/3"."""
    assert isinstance(card.rank, Family)
    faces = {"picked": in_quotes(repr(card)), "face": in_quotes(repr(target))}
    others = [face for face in card.rank.deck.families[card.rank.place] if face != repr(card)]
    if not others:
        return say("That card is {picked}, not {face}.", **faces)
    return say("{picked} goes with {other}, not with {face}.", other=in_quotes(others[0]), **faces)


def with_a_card_shown(game: Game, after: Game) -> Game:
    """A computer player names a family. At a table it holds up one of its cards, as people do."""
    if not (game.deck.differs and can_match(game)):
        return after
    asked = after.events[len(game.events)]
    assert isinstance(asked, Asked)
    held: Sequence[Card] = game.hand(asked.player).of(asked.rank)
    return after if asked.shown else game.ask(held[len(game.events) % len(held)], asked.target)


def _place(card: Card) -> int:
    assert isinstance(card.rank, Family)
    return card.rank.place
