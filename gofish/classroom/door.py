"""Saying who you are. The join code lasts for weeks, so by itself it gives nobody's name away."""

from dataclasses import dataclass, field
from itertools import count
from time import monotonic

from gofish.classroom.pupils import Pupil, Sitting
from gofish.classroom.roster import Roster
from gofish.engine.seats import plain_name
from gofish.i18n import say
from gofish.rooms.people import read_name

OPEN_SECONDS = 10 * 60
CLAIM_SECONDS = 30  # after its page last asked
MOST_CLAIMS = 100


@dataclass(eq=False)
class Claim:
    """A browser that waits for the teacher's yes."""

    visitor: str
    name: str
    pupil: Pupil | None  # if it picked one
    asked_at: float
    answer: Sitting | bool = True  # `False` once it is refused
    number: int = field(default_factory=count().__next__)  # so a late press can't let another in


class Door:
    """While it `is_open`, a pupil picks their name from the class's first names."""

    def __init__(self, roster: Roster) -> None:
        self._roster, self._open_until = roster, monotonic() + OPEN_SECONDS
        self._claims: dict[str, Claim] = {}

    @property
    def is_open(self) -> bool:
        return monotonic() < self._open_until

    def open(self, on: bool) -> None:
        self._open_until = monotonic() + OPEN_SECONDS * on
        self._roster.changed()

    def last_pupil(self, visitor: str) -> Pupil | None:
        sitting = self._roster.ledger.sitting_of(visitor)
        return sitting.pupil if sitting else None

    def join_as_new(self, visitor: str, typed: str) -> Sitting:
        return self._sit(self._roster.add(typed), visitor)

    def pick(self, visitor: str, number: int) -> Sitting | None:
        """It gives no sitting if the teacher has to be asked."""
        pupil = next((one for one in self._roster.pupils if one.number == number), None)
        if pupil is None or not (self.is_open or pupil is self.last_pupil(visitor)):
            raise ValueError(say("Names can't be picked just now. Type your first name."))
        if pupil.present and pupil.latest and pupil.latest.visitor not in (None, visitor):
            self._wait(Claim(visitor, pupil.name, pupil, monotonic()))
            return None
        return self._sit(pupil, visitor)

    def ask_for(self, visitor: str, typed: str) -> None:
        """The page learns nothing of whether the class has that name."""
        if not (name := read_name(typed)):
            raise ValueError(say("Type your name first."))
        self._wait(Claim(visitor, name, None, monotonic()))

    def _sit(self, pupil: Pupil, visitor: str) -> Sitting:
        sitting = self._roster.ledger.sit(pupil, visitor)
        pupil.seen_at = monotonic()
        self._claims.pop(visitor, None)
        return sitting

    def _wait(self, claim: Claim) -> None:
        fresh = monotonic() - CLAIM_SECONDS
        self._claims = {id: one for id, one in self._claims.items() if one.asked_at > fresh}
        if len(self._claims) >= MOST_CLAIMS:
            raise ValueError(say("Too many people are here just now. Try again in a few minutes."))
        self._claims[claim.visitor] = claim
        self._roster.changed()

    def claim_of(self, visitor: str) -> Claim | None:
        """A waiting page asks this often. It is told an answer once."""
        if claim := self._claims.get(visitor):
            claim.asked_at = monotonic()
            if claim.answer is not True:
                del self._claims[visitor]
        return claim

    def withdraw(self, visitor: str) -> None:
        if self._claims.pop(visitor, None):
            self._roster.changed()

    # For the teacher

    @property
    def waiting(self) -> list[Claim]:
        fresh = monotonic() - CLAIM_SECONDS
        return [one for one in self._claims.values() if one.answer is True and one.asked_at > fresh]

    def could_be(self, claim: Claim) -> list[Pupil]:
        if claim.pupil:
            return [pupil for pupil in self._roster.pupils if pupil is claim.pupil]
        typed = plain_name(claim.name)
        return [
            pupil
            for pupil in self._roster.pupils
            if typed in map(plain_name, (pupil.name, pupil.full_name, pupil.given_name))
        ]

    def allow(self, claim: Claim, pupil: Pupil | None) -> None:
        """With no `pupil`, they are someone new."""
        claim.answer = self._sit(pupil or self._roster.add(claim.name), claim.visitor)
        self._claims[claim.visitor] = claim

    def refuse(self, claim: Claim) -> None:
        claim.answer = False
