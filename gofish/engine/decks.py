"""A deck: its families, and how its cards are typed. The 52 cards are `STANDARD`."""

import hashlib
import operator
import os
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gofish.engine import parsing
from gofish.engine.card_sets import CardSets
from gofish.engine.cards import RANKS, SUIT_SIGNS, SUITS, Card, Family
from gofish.engine.events import Ask, event
from gofish.engine.faces import looks, read_face, read_families, tidy
from gofish.i18n import say
from gofish.i18n.text import quoted


class Deck(CardSets):
    """Each family is a list of its cards' faces. `languages` has a code for each column."""

    def __init__(
        self, families: Iterable[Iterable[object]], name: str = "", languages: Sequence[str] = ()
    ) -> None:
        self.families, self.name = read_families(families), read_face(name)
        size = len(self.families[0])
        self.languages = (*languages, *[""] * size)[:size]
        faces = [[*map(looks, family)] for family in self.families]
        self.digest = hashlib.sha256(ascii(faces).encode()).hexdigest()[:12]
        self.differs = any(len({*family}) > 1 for family in faces)
        self.all_differ = all(len({*family}) == size for family in faces)
        super().__init__(self._ranks(), size)
        self._by_face = {face: c.rank for c in self.cards for face in [self.face(c)]}
        # Finding these again is quicker than making them.
        self.asks_of = lru_cache(maxsize=512)(lambda name: [Ask(one, name) for one in self.ranks])
        # Two decks' families may have one name, so only our own cards' events are shared.
        self.event = operator.call

    def _ranks(self) -> Sequence[str]:
        return [Family(self, place) for place in range(len(self.families))]

    @staticmethod
    def read(path: str | os.PathLike[str]) -> "Deck":
        """From a .csv, a .txt, an .xlsx or a saved deck."""
        from gofish.engine.deck_files import read_path

        return read_path(path)

    @staticmethod
    def named(name: str) -> "Deck":
        """A built-in deck, such as "fractions"."""
        from gofish.engine.deck_files import built_in

        return built_in(name)

    def face(self, card: Card) -> str:
        """What a card shows."""
        return self.families[self.ranks.index(card.rank)][SUITS.index(card.suit)]

    def showing(self, card: Card) -> str:
        """A card's rank, for an ask that shows it. Where faces are alike there is no need."""
        place = self.ranks.index(card.rank)
        return Family(self, place, card.suit) if self.differs else self.ranks[place]

    def read_rank(self, typed: object) -> str:
        """The family that has this name, this face or this card."""
        face = typed.rank if isinstance(typed, Card) else typed
        if isinstance(face, str | int | float) and (rank := self._by_face.get(tidy(str(face)))):
            return rank
        raise ValueError(say("No card in this deck shows {typed}.", typed=quoted(typed)))

    def read_ranks(self, typed: object) -> list[str]:
        return [*map(self.read_rank, _listed(typed))]

    def copies(self, typed: object) -> list[Card]:
        """The cards that have this face."""
        rank = self.read_rank(typed)
        cards = [Card(rank, suit) for suit in SUITS[: self.size]]
        if isinstance(typed, Card):
            return [card for card in cards if card == typed]
        return [card for card in cards if self.face(card) == tidy(str(typed))]

    def read_cards(self, typed: object, taken: Iterable[Card] = ()) -> list[Card]:
        """A list of faces. One that is repeated, or is `taken`, means its next copy."""
        cards, used = [], {*taken}
        for face in _listed(typed):
            if not (left := [card for card in self.copies(face) if card not in used]):
                raise ValueError(say("The deck has no more of {typed}.", typed=quoted(face)))
            cards.append(left[0])
            used.add(left[0])
        return cards

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self.digest)

    def _key(self) -> tuple[object, ...]:
        return self.digest, self.name, self.languages

    def __reduce__(self) -> str | tuple[object, ...]:
        return Deck, (self.families, self.name, self.languages)

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.families)} families of {self.size}>"

    def _repr_html_(self) -> str:
        from gofish.render.pictures import cards_picture

        return cards_picture(self.cards)


class _Standard(Deck):
    """Its ranks are plain, and its cards can be typed in many ways."""

    def __init__(self) -> None:
        super().__init__([[rank + sign for sign in SUIT_SIGNS.values()] for rank in RANKS])
        self.differs = False  # Suits play no part in a match.
        self.event = event

    def _ranks(self) -> Sequence[str]:
        return RANKS

    def read_rank(self, typed: object) -> str:
        return parsing.read_rank(typed)

    def read_ranks(self, typed: object) -> list[str]:
        return parsing.read_ranks(typed)

    def copies(self, typed: object) -> list[Card]:
        return [parsing.read_card(typed)]

    def read_cards(self, typed: object, taken: Iterable[Card] = ()) -> list[Card]:
        return parsing.read_cards(typed)

    def __reduce__(self) -> str:
        return "STANDARD"


STANDARD: Deck = _Standard()


def read_deck(deck: object) -> Deck:
    """What was given as `deck=`."""
    if deck is None or isinstance(deck, Deck):
        return deck or STANDARD
    raise ValueError(f'{quoted(deck)} is not a deck. Try Deck.named("fractions") or Deck([...]).')


def _listed(typed: object) -> Iterable[object]:
    if isinstance(typed, Iterable) and not isinstance(typed, str | Card):
        return typed
    return [] if typed in (None, "") else [typed]
