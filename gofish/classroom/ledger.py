"""A class's work: each answer and kept place belongs to a sitting, and each sitting to a pupil."""

import json
import secrets
from collections.abc import Callable, Mapping
from functools import lru_cache

from gofish.classroom.pupils import Place, Pupil, Sitting, now
from gofish.classroom.store import OF_PUPIL, Store
from gofish.i18n import say
from gofish.records.answers import Answer, Record
from gofish.records.course import Course, read_mark
from gofish.table.marks import Given, Mark

MOST_ANSWERS = 20_000  # for one pupil
MOST_PLACES = 500  # for one sitting
LONGEST_PLACE = 20_000  # characters

Places = dict[str, tuple[int, str]]  # by key: when it was kept, and its text

_IS_ANSWER = " AND ".join(f"{name} = ?" for name in ("learner", *Answer._fields))


class Ledger:
    def __init__(
        self, store: Store, pupils: Mapping[str, Pupil], changed: Callable[[], None]
    ) -> None:
        self._store, self._pupils, self._changed = store, pupils, changed
        for pupil in pupils.values():
            self.load(pupil)

    def load(self, pupil: Pupil) -> None:
        read = self._store.read
        query = "SELECT id, learner, started, title, visitor FROM sittings WHERE pupil = ?"
        rows = read(f"{query} ORDER BY started", pupil.id)
        pupil.sittings = [Sitting(id, pupil, *rest) for id, *rest in rows]
        query = f"SELECT {', '.join(Answer._fields)}, mark FROM answers WHERE sitting = ?"
        for sitting in pupil.sittings:
            sitting.record = {
                Answer._make((*row[:6], bool(row[6]))): _read_mark(row[7])
                for row in read(query, sitting.id)
            }
        pupil.recount()

    # Sittings

    def sitting_of(self, visitor: str) -> Sitting | None:
        """The one that a browser is in, if someone there has said who they are."""
        rows = self._store.read("SELECT id FROM sittings WHERE visitor = ?", visitor)
        return self.sitting(rows[0][0]) if rows else None

    def sitting(self, id: str) -> Sitting | None:
        rows = self._store.read("SELECT pupil FROM sittings WHERE id = ?", id)
        sittings = self._pupils[rows[0][0]].sittings if rows else []
        return next((one for one in sittings if one.id == id), None)

    def pupil_of(self, learner: str) -> Pupil | None:
        """The row that a learner's work goes in, even after a merge."""
        rows = self._store.read("SELECT pupil FROM learners WHERE id = ?", learner)
        return self._pupils.get(rows[0][0] if rows else learner)

    def sit(self, pupil: Pupil, visitor: str | None) -> Sitting:
        """A browser has said who it is. That ends any sitting that it was in."""
        return self._begin(Sitting(secrets.token_hex(8), pupil, pupil.id, now(), None, visitor))

    def receive(self, pupil: Pupil, learner: str, title: str) -> Sitting:
        """A sitting for a hand-in. Later ones from that learner go in the same row."""
        return self._begin(Sitting(secrets.token_hex(8), pupil, learner, now(), title))

    def _begin(self, sitting: Sitting) -> Sitting:
        pupil, visitor = sitting.pupil, sitting.visitor
        ended = self.sitting_of(visitor) if visitor else None
        with self._store.change() as db:
            db.execute("UPDATE sittings SET visitor = NULL WHERE visitor = ?", [visitor])
            db.execute(
                "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?)",
                [sitting.id, pupil.id, sitting.learner, sitting.started, sitting.title, visitor],
            )
            db.execute("REPLACE INTO learners VALUES (?, ?)", [sitting.learner, pupil.id])
        pupil.sittings.append(sitting)
        if ended:
            ended.visitor = None
        self._changed()
        return sitting

    def move(self, sitting: Sitting, pupil: Pupil) -> None:
        """It was somebody else's work. A page that is still in it becomes theirs too."""
        with self._store.change() as db:
            db.execute("UPDATE sittings SET pupil = ? WHERE id = ?", [pupil.id, sitting.id])
            if sitting.title is not None and sitting.learner not in self._pupils:
                db.execute("REPLACE INTO learners VALUES (?, ?)", [sitting.learner, pupil.id])
        self.give(sitting, pupil)
        self._changed()

    def give(self, sitting: Sitting, pupil: Pupil) -> None:
        """In memory, once the store has it so."""
        sitting.pupil.sittings.remove(sitting)
        sitting.pupil.recount()
        sitting.pupil = pupil
        pupil.sittings = sorted([*pupil.sittings, sitting], key=lambda one: one.started)
        pupil.recount()

    # Answers

    def new_in(self, learner: str, record: Record) -> Record:
        """Those of a learner's answers that the class has not got, in any row."""
        query, pupil = f"SELECT 1 FROM answers WHERE {_IS_ANSWER}", self.pupil_of(learner)
        own = pupil.record if pupil else {}
        return {
            answer: mark
            for answer, mark in record.items()
            if answer not in own and not self._store.read(query, learner, *answer)
        }

    def count(self, sitting: Sitting, record: Record) -> None:
        """Once this returns, the answers are safe. One that comes again counts once."""
        if not (new := self.new_in(sitting.learner, record)):
            return
        if len(new) + sum(len(one.record) for one in sitting.pupil.sittings) > MOST_ANSWERS:
            raise ValueError(say("A pupil's row holds up to {most:,} answers.", most=MOST_ANSWERS))
        with self._store.change() as db:
            db.executemany(
                "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(sitting.learner, *one, _write_mark(new[one]), sitting.id) for one in new],
            )
        sitting.record |= new
        sitting.pupil.recount()
        self._changed()

    def add(self, pupil: Pupil, place: Place, given: Given) -> None:
        """An answer that the server saw for itself. A pupil has just one for each `item`."""
        if all(answer.item != given.item for answer in pupil.record):
            sitting = pupil.latest or self.sit(pupil, None)
            answer = Answer(pupil.next_time(), *place, "", given.item, given.option, False)
            self.count(sitting, {answer: given.mark})

    def mark_again(self, course: Course) -> None:
        """For answers that came before the course was read, or while their activity differed."""
        for sitting in (one for pupil in self._pupils.values() for one in pupil.sittings):
            unmarked = [
                answer
                for answer, mark in sitting.record.items()
                if mark is None or (mark.right is False and not mark.label)
            ]
            if marks := {one: mark for one in unmarked if (mark := course.mark(one))}:
                with self._store.change() as db:
                    db.executemany(
                        f"UPDATE answers SET mark = ? WHERE {_IS_ANSWER}",
                        [(_write_mark(marks[one]), sitting.learner, *one) for one in marks],
                    )
                sitting.record |= marks
                sitting.pupil.recount()

    # Kept places, which only a pupil's own pages read

    def places(self, pupil: Pupil) -> Places:
        """The newest under each key."""
        query = f"SELECT key, time, text FROM places WHERE {OF_PUPIL} ORDER BY time"
        return {key: (time, text) for key, time, text in self._store.read(query, pupil.id)}

    def keep(self, sitting: Sitting, places: Places) -> None:
        """An older place never replaces a newer one. One that is past a limit is left out."""
        if not places:
            return
        with self._store.change() as db:
            db.executemany(
                f"""INSERT INTO places SELECT ?1, ?2, ?3, ?4
                WHERE (SELECT count(*) FROM places WHERE sitting = ?1 AND key != ?2) < {MOST_PLACES}
                ON CONFLICT DO UPDATE SET time = ?3, text = ?4 WHERE time < ?3""",
                [
                    (sitting.id, key, time, text)
                    for key, (time, text) in places.items()
                    if len(key) + len(text) <= LONGEST_PLACE
                ],
            )


def _write_mark(mark: Mark | None) -> str | None:
    return mark and json.dumps(mark if mark.right is False else mark._replace(label={}))


@lru_cache(maxsize=4096)
def _read_mark(text: str | None) -> Mark | None:
    return read_mark(json.loads(text)) if text else None
