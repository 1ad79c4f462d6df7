"""Who is in the class. Each change is saved first, so a `StoreError` leaves all as it was."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from time import monotonic

from gofish.classroom.ledger import Ledger
from gofish.classroom.pupils import Pupil, Redirect, now
from gofish.classroom.store import Rows, Store
from gofish.i18n import say
from gofish.rooms.people import GIVEN_NAMES, LONGEST_NAME, given, read_name

MOST_PUPILS = GIVEN_NAMES
LONGEST_FULL_NAME = 80
REDIRECT_SECONDS = 120  # A pupil who is away for longer is not sent on when they come back.


class Roster:
    """Whoever changes it, or a pupil on it, calls `changed`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.listeners: list[Callable[[], None]] = []
        self.hides_names: bool = self.store.fact("hides_names", False)
        self.wants_pause: bool = self.store.fact("paused", False)
        self.has_question = False  # which covers every page, and so stops every table
        self.is_pause_lifted = False  # for a question, after which the class is paused again
        self.removed: dict[str, Pupil] = {}  # who can still be brought back
        self.merged: set[str] = set()  # the ids of rows that went into others
        self._redirects = 0
        self._pupils = {
            id: Pupil(id, name, given(face)[1], number, face, *names)
            for id, name, number, face, *names in self.store.read("SELECT * FROM pupils")
        }
        self.ledger = Ledger(self.store, self._pupils, self.changed)
        self._erased: dict[str, Rows] = {}

    @property
    def pupils(self) -> list[Pupil]:
        """In the order of joining."""
        return sorted(self._pupils.values(), key=lambda pupil: pupil.number)

    def find(self, id: str) -> Pupil | None:
        return self._pupils.get(id)

    def called(self, name: str) -> list[Pupil]:
        """Those whose name, as the teacher knows it, has these same words."""
        words = name_words(name)
        return [one for one in self.pupils if name_words(one.full_name or one.name) == words]

    # Adding and naming

    def add(self, typed: str = "") -> Pupil:
        """Someone new, with their first name or else a given one."""
        return self._add([(read_name(typed), "")])[0]

    def add_listed(self, full_names: Iterable[str], even_if_there: bool = False) -> list[Pupil]:
        """The pupils of a class list who have no row yet. A name that is listed twice is two."""
        there = Counter(name_words(one.full_name or one.name) for one in self.pupils)
        names = []
        for name in (" ".join(name.split())[:LONGEST_FULL_NAME] for name in full_names):
            there[name_words(name)] -= 1
            if even_if_there or there[name_words(name)] < 0:
                names.append((_first_name(name), name))
        return self._add(names)

    def _check_room_for(self, count: int) -> None:
        if len(self._pupils) + count > MOST_PUPILS:
            raise ValueError(say("A class holds up to {most} pupils.", most=MOST_PUPILS))

    def _add(self, names: list[tuple[str, str]]) -> list[Pupil]:
        self._check_room_for(len(names))
        joined, taken = self.store.fact("joined", 0), {one.given for one in self.pupils}
        faces = ((joined + n) % GIVEN_NAMES for n in range(GIVEN_NAMES))
        free, pupils = (face for face in faces if face not in taken), []
        for (name, full_name), face in zip(names, free, strict=False):
            id, (given_name, picture), joined = secrets.token_hex(8), given(face), joined + 1
            pupils.append(
                Pupil(id, name or given_name, picture, joined, face, given_name, full_name)
            )
        with self.store.change() as db:
            row = ":id, :name, :number, :given, :given_name, :full_name"
            db.executemany(f"INSERT INTO pupils VALUES ({row})", map(vars, pupils))
            db.execute("REPLACE INTO facts VALUES ('joined', ?)", [joined])
        self._pupils |= {pupil.id: pupil for pupil in pupils}
        self.changed()
        return pupils

    def rename(self, pupil: Pupil, typed: str) -> None:
        """Only the teacher can. No name brings back the given one."""
        full_name = " ".join(typed.split())[:LONGEST_FULL_NAME]
        name = _first_name(full_name) or pupil.given_name
        with self.store.change() as db:
            db.execute(
                "UPDATE pupils SET name = ?, full_name = ? WHERE id = ?",
                [name, full_name, pupil.id],
            )
        pupil.name, pupil.full_name = name, full_name
        self.changed()

    def shown_name(self, pupil: Pupil) -> str:
        """For the board. Given names would hide nobody, as the class knows them."""
        if self.hides_names:
            return say("Pupil {number}", number=pupil.number)
        return pupil.full_name or pupil.name

    # Putting mistakes right

    def remove(self, pupil: Pupil) -> None:
        """Erase a pupil and their work from the disk. Memory has them until the app stops."""
        self._erased[pupil.id] = self.store.erase(pupil.id)
        self.removed[pupil.id] = self._pupils.pop(pupil.id)
        self.changed()

    def bring_back(self, pupil: Pupil) -> None:
        """Undo a removal. They have to say again who they are."""
        self._check_room_for(1)
        self.store.restore(self._erased[pupil.id])
        del self._erased[pupil.id]
        self._pupils[pupil.id] = self.removed.pop(pupil.id)
        self.ledger.load(pupil)
        self.changed()

    def merge(self, spare: Pupil, kept: Pupil) -> None:
        """Two rows are one pupil. The `spare` one goes, and a page that is open as it stays in."""
        if spare is kept:
            return
        with self.store.change() as db:
            for table in ("sittings", "learners"):
                db.execute(f"UPDATE {table} SET pupil = ? WHERE pupil = ?", [kept.id, spare.id])
            db.execute("REPLACE INTO learners VALUES (?, ?)", [spare.id, kept.id])
            db.execute("DELETE FROM pupils WHERE id = ?", [spare.id])
        for sitting in list(spare.sittings):
            self.ledger.give(sitting, kept)
        self.merged.add(self._pupils.pop(spare.id).id)
        self.changed()

    # The whole class

    @property
    def paused(self) -> bool:
        """Whether every page is covered by the pause."""
        return self.wants_pause and not self.is_pause_lifted

    def pause(self, on: bool) -> None:
        """It holds even if it can't be saved."""
        self.wants_pause, self.is_pause_lifted = on, False
        self.changed()
        self.store.set_facts(paused=on)

    def hide_names(self, on: bool) -> None:
        self.hides_names = on
        self.changed()
        self.store.set_facts(hides_names=on)

    def send(self, pupil: Pupil, address: str) -> None:
        """Take a pupil's pages to an address within the app, such as "rooms/CODE"."""
        # A page remembers the last number that it obeyed, even from before a restart.
        self._redirects = max(self._redirects + 1, now())
        until = monotonic() + REDIRECT_SECONDS
        pupil.redirect = Redirect(self._redirects, address.lstrip("/"), until)
        self.changed()

    def changed(self) -> None:
        """Tell each listener. This is called often, so they leave any drawing until later."""
        for listener in list(self.listeners):
            listener()


def name_words(name: str) -> frozenset[str]:
    """A tablet curls the apostrophe of O'Brien, and a Mac may part an accent from its letter."""
    typed = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return frozenset(typed.replace(",", " ").split())


def _first_name(full_name: str) -> str:
    """Of "Ada Lovelace", or of "Lovelace, Ada"."""
    words = (full_name.partition(",")[2].strip() or full_name).split()
    return words[0][:LONGEST_NAME] if words else ""
