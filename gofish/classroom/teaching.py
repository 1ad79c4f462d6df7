"""What the teacher has put before the class: a question, a position, a deal or a table."""

import secrets
from contextlib import suppress
from random import Random
from typing import Any

from gofish.classroom.decks import ClassDecks
from gofish.classroom.pupils import AT_A_TABLE, Place, Pupil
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
from gofish.rooms.saving import reopen_room, save_room
from gofish.screens.screen import Screen
from gofish.table.marks import DONE, Given

CLASS_QUESTION = Place("class", "question")

Shown = ClassQuestion | WorkedExample | Projector | Room | None


class Teaching:
    """One thing is `shown` at a time. Board, projector and pupils hear of it by the roster."""

    def __init__(self, roster: Roster, decks: ClassDecks, rooms: Rooms, rng: Random) -> None:
        self.roster, self._decks, self._rng = roster, decks, rng
        self.rooms, self.seating = rooms, Seating(roster, rooms, rng)
        self.shown: Shown = None
        self.deal = Projector(Setup())  # It keeps its place while something else is shown.
        self.projectors = 0  # projector pages that are open
        self._unsaved: list[tuple[str, Place, Given]] = []  # each with its pupil's id
        self._saved = roster.store.fact("lesson", {})
        with suppress(ValueError, LookupError, TypeError):  # A table is no reason to lose a class.
            self._take_up(self._saved)
        roster.listeners.append(self._forget_removed)
        rooms.on_answer.append(self._count_at_a_table)
        roster.changed()

    def _take_up(self, saved: dict[str, Any]) -> None:
        """Go on from where the app stopped."""
        if asked := saved.get("question"):
            self.show(question := ClassQuestion(asked["topic"], asked["seed"]))
            options = {option.id: option for option in question.options}
            question.answers = {id: options[option] for id, option in asked["answers"].items()}
            question.is_revealed = asked["is_revealed"]
        self.seating.size = saved.get("table_size", self.seating.size)
        for table in saved.get("tables", ()):
            room = reopen_room(table, self.rooms, self.roster.ledger.pupil_of, self._decks.own)
            if table["is_teachers"]:
                self.seating.made.append(room)
                self.seating.deck = room.setup.deck

    def save(self) -> None:
        """The question with its answers, and the games. If the disk refuses, the board says so."""
        question, made = self.question, self.seating.made
        lesson = {
            "question": question
            and {
                "topic": question.topic,
                "seed": question.seed,
                "answers": {id: option.id for id, option in question.answers.items()},
                "is_revealed": question.is_revealed,
            },
            "table_size": self.seating.size,
            "tables": [
                saved | {"is_teachers": room in made}
                for room in self.rooms
                if (saved := save_room(room))
            ],
        }
        try:
            while self._unsaved:
                if pupil := self.roster.ledger.pupil_of(self._unsaved[0][0]):
                    self.roster.ledger.add(pupil, *self._unsaved[0][1:])
                del self._unsaved[0]
            if lesson != self._saved:
                self.roster.store.set_facts(lesson=lesson)
                self._saved = lesson
        except ValueError:
            self.roster.changed()

    @property
    def question(self) -> ClassQuestion | None:
        return self.shown if isinstance(self.shown, ClassQuestion) else None

    def show(self, shown: Shown) -> None:
        """A question that this ends still counts, even if it was never revealed."""
        self._count_answers()
        self.shown = shown
        self.roster.has_question = self.roster.is_pause_lifted = self.question is not None
        self.roster.changed()

    def show_deal(self) -> None:
        """Put a deal on the projector, or bring back the last, if it was of the class's deck."""
        if (deck := self._decks.chosen) != self.deal.setup.deck:
            self.deal = Projector(Setup(deck=deck))
        self.show(self.deal)

    def ask(self, topic: str) -> None:
        """Put a question on every pupil's page, and on the projector."""
        self.show(ClassQuestion(topic, self._rng.getrandbits(32)))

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
        return QuestionScreen(question, pupil.id, self._answered) if question else None

    def _answered(self) -> None:
        self.save()
        self.roster.changed()

    def name_of(self, person: Person) -> str:
        """What the board and the projector call someone at a table."""
        pupil = self.roster.find(person.id)
        return self.roster.shown_name(pupil) if pupil and self.roster.hides_names else person.name

    def sweep(self) -> None:
        """Call this about once a second: time alone moves tables, and makes a pupil stuck."""
        self.rooms.sweep()
        if isinstance(self.shown, Room) and self.rooms.find(self.shown.code) is not self.shown:
            self.show(None)
        self.save()
        self.roster.changed()

    def _count_answers(self) -> None:
        """Not before now, or a board on show would tell the class which answers are wrong."""
        if (question := self.question) and not question.is_revealed:
            self._unsaved += [
                (id, CLASS_QUESTION, Given(option.id, question.mark(id), item=question.id))
                for id, option in question.answers.items()
            ]
            self.save()

    def _count_at_a_table(self, person: Person, given: Given) -> None:
        if given.option != DONE:  # Every match counts, but a pupil has one answer for each item.
            given = given._replace(item=f"{given.item} {secrets.token_hex(4)}")
        self._unsaved.append((person.id, AT_A_TABLE, given))

    def _forget_removed(self) -> None:
        if question := self.question:
            for id in self.roster.removed.keys() & question.answers.keys():
                del question.answers[id]
