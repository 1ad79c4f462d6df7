"""A pupil, and the sittings in which their work came."""

from dataclasses import dataclass, field
from functools import cached_property
from time import monotonic, time
from typing import NamedTuple

from gofish.records.answers import Record
from gofish.records.tally import Tally
from gofish.rooms.people import Person

GONE_SECONDS = 5  # with no page open; the next page takes less than this to come
MOST_VISITED = 2000  # steps


class Place(NamedTuple):
    """A notebook's path, and the id of a step in it."""

    page: str
    step: str


AT_A_TABLE = Place("rooms", "table")  # any page of the shared tables


class Redirect(NamedTuple):
    """An address that a pupil has been sent to, and has yet to go to."""

    number: int
    address: str
    until: float


@dataclass(eq=False)
class Sitting:
    """One time that someone said who they were at one device, or one hand-in."""

    id: str
    pupil: "Pupil"
    learner: str  # whose record it came as. With that, an answer that comes again is known.
    started: int  # milliseconds since 1970
    title: str | None = None  # a hand-in's
    visitor: str | None = None  # the browser that is still in this sitting
    record: Record = field(default_factory=dict)

    @property
    def is_latest(self) -> bool:
        """Whether its pupil has not since said who they are at another device."""
        return self is self.pupil.latest


@dataclass(eq=False)
class Pupil(Person):
    """Classmates see `name`, which is the given name until there is a first name."""

    number: int  # from 1, in the order of joining
    given: int  # the number of their given name and picture
    given_name: str
    full_name: str = ""  # from a class list or a hand-in, for the teacher alone
    sittings: list[Sitting] = field(default_factory=list)

    # What follows lasts only while the app runs.
    place: Place | None = None
    visited: dict[Place, bool] = field(default_factory=dict)  # and whether they tapped anything
    redirect: Redirect | None = None
    pages: int = 0  # that are connected
    seen_at: float = float("-inf")
    busy_at: float = field(default_factory=lambda: monotonic())  # their last tap, or new step

    @property
    def present(self) -> bool:
        """Whether they have a page open, or are between two."""
        return self.pages > 0 or monotonic() - self.seen_at < GONE_SECONDS

    @property
    def latest(self) -> Sitting | None:
        """Their last sitting that was no hand-in."""
        return next((one for one in reversed(self.sittings) if one.title is None), None)

    @property
    def record(self) -> Record:
        whole: Record = {}
        for sitting in self.sittings:
            whole |= sitting.record
        return whole

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.record)

    def recount(self) -> None:
        """Their record has changed."""
        vars(self).pop("tally", None)

    def next_time(self) -> int:
        """For an answer that is given now. It follows all others, whatever the tablets' clocks."""
        return max(now() // 1000, *(answer.time + 1 for answer in self.record), 0)

    def arrive(self, place: Place, tapped: bool = False) -> None:
        """They are at this step, and may have just tapped something in it."""
        if tapped or place != self.place:
            self.busy_at = monotonic()
        self.place = place
        if place in self.visited or len(self.visited) < MOST_VISITED:
            self.visited[place] = tapped or self.visited.get(place, False)


def now() -> int:
    return int(time() * 1000)
