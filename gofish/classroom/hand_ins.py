"""Marking a hand-in, and putting it in the right row."""

from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import Pupil
from gofish.classroom.roster import Roster, name_words
from gofish.i18n import say, say_count
from gofish.records.answers import Record
from gofish.records.hand_in import HandIn


def take_hand_in(classroom: Classroom, hand_in: HandIn) -> str:
    """Gives its receipt. A `ValueError` says why it was skipped."""
    course, roster, ledger = classroom.course, classroom.roster, classroom.roster.ledger
    if hand_in.answers and not any(map(course.knows, hand_in.answers)):
        raise ValueError(say("It is from another course."))
    given: Record = dict.fromkeys(map(course.place, hand_in.answers))
    record = {answer: course.mark(answer) for answer in ledger.new_in(hand_in.learner, given)}
    known = ledger.pupil_of(hand_in.learner)
    if known and record and _is_another(known, hand_in):
        known = None
    found = known or _by_name(roster, hand_in)
    pupil = found or roster.add_listed([hand_in.name], even_if_there=True)[0]
    if record or not known:
        ledger.count(ledger.receive(pupil, hand_in.learner, hand_in.title), record)
    new = say_count("{count} new answer.", "{count} new answers.", len(record))
    words = [f"{roster.shown_name(pupil)}:", new]
    if not found:
        words.append(say("This is a new row."))
    if unmarked := list(record.values()).count(None):
        words.append(say("Unmarked, as the lesson has changed: {count}.", count=unmarked))
    return " ".join(words)


def _is_another(known: Pupil, hand_in: HandIn) -> bool:
    """Two children may share a device without switching learner. Only the name tells."""
    typed, own = name_words(hand_in.name), name_words(known.full_name or known.name)
    return hand_in.learner != known.id and not (typed <= own or own <= typed)


def _by_name(roster: Roster, hand_in: HandIn) -> Pupil | None:
    """Two learners may share a name, so a row that has another's hand-in is not taken for it."""
    called = roster.called(hand_in.name)
    if len(called) != 1:
        return None
    senders = {one.learner for one in called[0].sittings if one.title is not None}
    return called[0] if senders <= {hand_in.learner} else None
