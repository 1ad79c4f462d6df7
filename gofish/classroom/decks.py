"""The deck that a teacher has chosen for a class, and the cards that the class confuses."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from gofish.classroom.pupils import Pupil
from gofish.classroom.store import Store
from gofish.engine.deck_files import as_json, built_in_name, deck_in, deck_key, deck_of, saved
from gofish.engine.decks import STANDARD, Deck
from gofish.i18n import say_count
from gofish.i18n.nouns import in_quotes

MOST_DECKS = 12  # of the teacher's own. The oldest gives way.


class ClassDecks:
    """Only these, and the built-in ones, ever reach a shared table."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.own: dict[str, Deck] = {}  # by digest
        self.chosen = STANDARD
        with suppress(ValueError):  # A deck is no reason to lose a class.
            self.own = {deck.digest: deck for deck in map(deck_in, store.fact("decks", []))}
            if key := store.fact("deck", ""):
                self.chosen = deck_of(key, self.own)

    def choose(self, deck: Deck) -> None:
        own = self.own
        if deck is not STANDARD and not built_in_name(deck):
            others = [one for one in own.values() if one.digest != deck.digest]
            own = {one.digest: one for one in [*others, deck][-MOST_DECKS:]}
        texts = [as_json(saved(one)) for one in own.values()]
        self._store.set_facts(deck="" if deck is STANDARD else deck_key(deck), decks=texts)
        self.own, self.chosen = own, deck


class Confusion(NamedTuple):
    """`picked` is "" if they found no match for the `face`."""

    face: str
    picked: str
    pupils: Collection[Pupil]

    def words(self, total: int) -> str:
        fields = {"total": total, "face": in_quotes(self.face), "picked": in_quotes(self.picked)}
        if self.picked:
            return say_count(
                "{count} of {total} matched {picked} with {face}.",
                "{count} of {total} matched {picked} with {face}.",
                len(self.pupils),
                **fields,
            )
        return say_count(
            "{count} of {total} did not find a match for {face}.",
            "{count} of {total} did not find a match for {face}.",
            len(self.pupils),
            **fields,
        )


def confusions(pupils: Sequence[Pupil]) -> list[Confusion]:
    """The most widely held first. A pupil counts once, whichever way round they had the two."""
    found: dict[frozenset[str], tuple[str, str, dict[Pupil, None]]] = {}
    for pupil in pupils:
        for face, picked in pupil.tally.confused:
            found.setdefault(frozenset((face, picked)), (face, picked, {}))[2][pupil] = None
    every = [Confusion(*one) for one in found.values()]
    return sorted(every, key=lambda one: (-len(one.pupils), not one.picked))
