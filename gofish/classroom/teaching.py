"""What the teacher has put before the class: a question, a position, a deal or a table."""

from random import Random

from gofish.classroom.pupils import Place, Pupil
from gofish.classroom.question import ClassQuestion, QuestionScreen
from gofish.classroom.roster import Roster
from gofish.classroom.seating import Seating
from gofish.classroom.worked_example import WorkedExample
from gofish.i18n import say_count
from gofish.matches.projector import Projector
from gofish.matches.setup import Setup
from gofish.rooms.people import Person
from gofish.rooms.registry import Rooms
from gofish.rooms.room import Room
from gofish.screens.screen import Screen

CLASS_QUESTION = Place("class", "question")

Shown = ClassQuestion | WorkedExample | Projector | Room | None


class Teaching:
    """One thing is `shown` at a time. Board, projector and pupils hear of it by the roster."""

    def __init__(self, roster: Roster, rooms: Rooms, rng: Random | None = None) -> None:
        self.roster, self._rng = roster, rng or Random()
        self.rooms, self.seating = rooms, Seating(roster, rooms, self._rng)
        self.shown: Shown = None
        self.deal = Projector(Setup())  # It keeps its place while something else is shown.
        self.projectors = 0  # projector pages that are open
        self._tables: object = []
        roster.listeners.append(self._forget_removed)

    @property
    def question(self) -> ClassQuestion | None:
        return self.shown if isinstance(self.shown, ClassQuestion) else None

    def show(self, shown: Shown) -> None:
        """A question that this ends still counts, even if it was never revealed."""
        self._count_answers()
        self.shown = shown
        # A paused class may answer a question, and is paused again afterwards.
        self.roster.is_pause_lifted = self.question is not None
        self.roster.changed()

    def ask(self, topic: str) -> None:
        """Put a question on every pupil's page, and on the projector."""
        self.show(ClassQuestion(topic, self._rng))

    def show_position(self, topic: str) -> None:
        """Put a position on the projector only."""
        self.show(WorkedExample(topic, self._rng))

    def reveal(self) -> None:
        """Take no more answers, and play the cards."""
        if question := self.question:
            self._count_answers()
            question.is_revealed = True
            self.roster.changed()

    def answered(self) -> str:
        """How many have answered, of those who have or still could."""
        answers = self.question.answers if self.question else {}
        total = sum(pupil.present or pupil.id in answers for pupil in self.roster.pupils)
        return say_count(
            "{count} of {total} has answered.",
            "{count} of {total} have answered.",
            len(answers),
            total=total,
        )

    def screen_for(self, pupil: Pupil, showing: Screen | None = None) -> Screen | None:
        """What should lie over a page that is `showing` this. Each page has a screen of its own."""
        question = self.question
        if isinstance(showing, QuestionScreen) and showing.question is question:
            return showing
        return QuestionScreen(question, pupil.id, self.roster.changed) if question else None

    def name_of(self, person: Person) -> str:
        """What the board and the projector call someone at a table."""
        pupil = self.roster.find(person.id)
        return self.roster.shown_name(pupil) if pupil and self.roster.hides_names else person.name

    def sweep(self) -> None:
        """Call this about once a second: tables open, end and close without the roster's word."""
        if isinstance(self.shown, Room) and self.rooms.find(self.shown.code) is not self.shown:
            self.show(None)
        tables = [(room.code, room.version, room.play and room.play.is_over) for room in self.rooms]
        if tables != self._tables:
            self._tables = tables
            self.roster.changed()

    def _count_answers(self) -> None:
        """Not before now, or a board on show would tell the class which answers are wrong."""
        if (question := self.question) and not question.is_revealed:
            for pupil in self.roster.pupils:
                if pupil.id in question.answers:
                    option, mark = question.answers[pupil.id].id, question.mark(pupil.id)
                    self.roster.ledger.add(pupil, CLASS_QUESTION, question.id, option, mark)

    def _forget_removed(self) -> None:
        if question := self.question:
            for id in self.roster.removed.keys() & question.answers.keys():
                del question.answers[id]
