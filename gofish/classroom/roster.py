"""Who is in the class, and what each has done. It is in memory, and goes when the app stops."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from gofish.classroom.work import Place, Work
from gofish.i18n import say
from gofish.lessons.activities.activity import Mark
from gofish.rooms.people import GIVEN_NAMES, Person, given, read_name

MOST_PUPILS = GIVEN_NAMES
GONE_SECONDS = 5  # with no page open; the next page takes less than this to come
REDIRECT_SECONDS = 120  # A pupil who is away for longer is not sent on when they come back.


@dataclass(frozen=True)
class Redirect:
    """An address that a pupil has been sent to, and has yet to go to."""

    number: int
    address: str
    until: float


@dataclass(eq=False)
class Pupil(Person):
    """`name` is the given name, until a first name is typed."""

    number: int  # from 1, in the order of joining
    given_name: str
    is_named_by_teacher: bool = False
    marks: list[Mark] = field(default_factory=list)  # every one, in order
    first_time: set[str] = field(default_factory=set)  # topics of lessons' steps, right unaided
    work: dict[Place, Work] = field(default_factory=dict)
    place: Place | None = None
    redirect: Redirect | None = None
    pages: int = 0  # that are connected
    seen_at: float = field(default_factory=lambda: monotonic())
    busy_at: float = field(default_factory=lambda: monotonic())  # their last tap, or new step
    counted: dict[str, int] = field(default_factory=dict)  # each page load's last report

    @property
    def present(self) -> bool:
        """Whether they have a page open, or are between two."""
        return self.pages > 0 or monotonic() - self.seen_at < GONE_SECONDS


class Roster:
    """Whoever changes it, or a pupil on it, calls `changed`."""

    def __init__(self) -> None:
        self.hides_names = False
        self.paused = False
        self.listeners: list[Callable[[], None]] = []
        self.removed: set[str] = set()  # visitors' ids
        self._pupils: dict[str, Pupil] = {}
        self._joined = self._redirects = 0

    @property
    def pupils(self) -> list[Pupil]:
        """In the order of joining."""
        return list(self._pupils.values())

    def find(self, id: str) -> Pupil | None:
        return self._pupils.get(id)

    def enrol(self, id: str) -> Pupil | None:
        """The pupil who is this visitor, new if need be. It is None if the class is full."""
        if id in self._pupils:
            return self._pupils[id]
        if len(self._pupils) >= MOST_PUPILS:
            idle = next((p for p in self.pupils if not (p.present or p.work or p.marks)), None)
            if idle is None:
                return None
            del self._pupils[idle.id]
        taken = {pupil.picture for pupil in self.pupils}
        names = (given((self._joined + n) % GIVEN_NAMES) for n in range(GIVEN_NAMES))
        name, picture = next(one for one in names if one[1] not in taken)
        self._joined += 1
        pupil = self._pupils[id] = Pupil(id, name, picture, self._joined, name)
        self.changed()
        return pupil

    def rename(self, pupil: Pupil, typed: str, by_teacher: bool = False) -> None:
        """No name brings back the given one. The teacher has the last word."""
        if pupil.is_named_by_teacher and not by_teacher:
            raise ValueError(say("Your teacher chose this name. Ask them if you want another."))
        pupil.name = read_name(typed) or pupil.given_name
        pupil.is_named_by_teacher = by_teacher
        self.changed()

    def remove(self, id: str) -> None:
        """Forget a pupil and their results. Their browser needs the join code again."""
        self._pupils.pop(id, None)
        self.removed.add(id)
        self.changed()

    def shown_name(self, pupil: Pupil) -> str:
        """For the board and the projector. Given names would hide nobody: the class knows them."""
        return say("Pupil {number}", number=pupil.number) if self.hides_names else pupil.name

    def send(self, pupil: Pupil, address: str) -> None:
        """Take a pupil's pages to an address within the app, such as "rooms/CODE"."""
        self._redirects += 1
        pupil.redirect = Redirect(
            self._redirects, address.lstrip("/"), monotonic() + REDIRECT_SECONDS
        )
        self.changed()

    def changed(self) -> None:
        """Tell each listener. This is called often, so they leave any drawing until later."""
        for listener in list(self.listeners):
            listener()
