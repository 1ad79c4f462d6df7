"""The side of the board: what to reteach, the class question, the tables, and the projector."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import Pupil
from gofish.classroom.question import ClassQuestion
from gofish.classroom.reteach import Finding, choices, findings
from gofish.classroom.teaching import Teaching
from gofish.classroom.worked_example import WorkedExample
from gofish.i18n import say, say_count
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.records.course import Step
from gofish.render.html import join, tag
from gofish.rooms.room import Room
from gofish.rooms.seating import seat_names
from gofish.screens.panel import Panel


class TeachingPanel(Panel):
    """While the class has a question, that is all that it shows."""

    def __init__(self, classroom: Classroom, teaching: Teaching, base_url: str) -> None:
        self._classroom = classroom
        self._teaching, self._roster, self._base = teaching, teaching.roster, base_url
        self._tab, self._topic = "reteach", "allowed-ask"
        self._reseating = 0  # the size of table that the teacher has yet to confirm

    def draw(self) -> Markup:
        if question := self._teaching.question:
            top, body = None, self._question(question)
        else:
            names = {
                "reteach": say("Reteach"),
                "ask": say("Ask", context="a question"),
                "tables": say("Tables"),
            }
            tabs = [
                self.button(f"tab-{id}", name, partial(self._open, id), pressed=id == self._tab)
                for id, name in names.items()
            ]
            top = tag("div", tabs, class_="tabs", role="group", aria_label=say("Teaching"))
            body = {"reteach": self._reteach, "ask": self._ask, "tables": self._tables}[self._tab]()
        sheet = tag("div", body, class_="body", data_key="question" if question else self._tab)
        return tag(
            "section", top, sheet, self._foot(), class_="teaching", aria_label=say("Teaching")
        )

    def _open(self, tab: str) -> None:
        self._tab, self._reseating = tab, 0

    def _foot(self) -> Markup:
        teaching, shown = self._teaching, self._teaching.shown
        words = say("The projector shows how to join.")
        if not teaching.projectors:
            words = say("The projector page is not open.")
        elif isinstance(shown, WorkedExample):
            words = say("On the projector: {topic}.", topic=say(BELIEFS[shown.topic].name))
        elif isinstance(shown, Room):
            words = say("On the projector: table {code}.", code=shown.code)
        elif shown is teaching.deal:
            words = say("A deal is on the projector.")
        elif shown:
            words = say("The question is on the projector.")
        can_clear = bool(shown and not teaching.question)
        return tag(
            "footer",
            tag(
                "p",
                tag("span", words, role="status"),
                can_clear and self.button("clear", say("Take down"), partial(teaching.show, None)),
                class_="note" if shown and not teaching.projectors else None,
            ),
            tag(
                "a",
                say("Open the projector"),
                href=f"{self._base}board/projector",
                target="projector",
            ),
            tag("a", say("Download results"), href=f"{self._base}board/results.csv", download=True),
            data_key="foot",
        )

    def _uses(self, topic: str) -> Markup:
        teaching, name = self._teaching, say(BELIEFS[topic].name)
        show = partial(teaching.show_position, topic)
        return tag(
            "div",
            self.button(f"position-{topic}", say("Show on projector"), show, title=name),
            self.button(
                f"ask-{topic}", say("Ask the class"), partial(teaching.ask, topic), title=name
            ),
            class_="row",
        )

    # What to reteach

    def _reteach(self) -> Markup:
        found = findings(self._roster.pupils, self._classroom.course)
        if not found:
            return join(
                tag("p", say("Nothing to reteach yet"), class_="title"),
                tag(
                    "p",
                    say("As pupils answer, their wrong ideas are listed here, most common first."),
                ),
            )
        return tag("ol", map(self._finding, found), class_="findings")

    def _finding(self, finding: Finding) -> Markup:
        topic, step, holding, put_right = finding
        if step:
            return self._own_finding(finding, step)
        belief, total = BELIEFS[topic], len(self._roster.pupils)
        if not holding:
            words = say(
                "{topic}: put right by everyone who had it wrong ({count}).",
                topic=say(belief.name),
                count=len(put_right),
            )
            return tag("li", words, class_="settled", data_key=f"settled-{topic}")
        others = say_count(
            "{count} more had it wrong, and has put it right.",
            "{count} more had it wrong, and have put it right.",
            len(put_right),
        )
        return tag(
            "li",
            tag("p", belief.held_by(len(holding), total), class_="held"),
            tag("p", choices(holding.values()), class_="chosen"),
            bool(put_right) and tag("p", others, class_="soft"),
            tag("p", tag("b", say("Say:"), " "), say(belief.say)),
            self._uses(topic),
            tag(
                "details",
                tag("summary", say("Who, and what to do")),
                tag("p", say(belief.do)),
                tag("p", say("Still wrong: {names}.", names=self._names(holding))),
                bool(put_right)
                and tag("p", say("Put right: {names}.", names=self._names(put_right))),
            ),
            data_key=topic,
        )

    def _own_finding(self, finding: Finding, step: Step) -> Markup:
        page, _, wrong, put_right = finding
        held = say_count(
            "{count} of {total} got it wrong at first.",
            "{count} of {total} got it wrong at first.",
            len(wrong),
            total=len(self._roster.pupils),
        )
        still = [pupil for pupil in wrong if pupil not in put_right]
        return tag(
            "li",
            tag("p", self._classroom.pages[page].label, class_="kicker"),
            tag("p", step.title, class_="held"),
            tag("p", held, " ", choices(wrong.values()), class_="chosen"),
            tag(
                "details",
                tag("summary", say("Who")),
                bool(still) and tag("p", say("Still wrong: {names}.", names=self._names(still))),
                bool(put_right)
                and tag("p", say("Put right: {names}.", names=self._names(put_right))),
            ),
            data_key=f"{page}#{step.id}",
        )

    def _names(self, pupils: Iterable[Pupil]) -> str:
        return ", ".join(map(self._roster.shown_name, pupils))

    # The class question

    def _ask(self) -> Markup:
        topics = {
            topic: f"{say(LESSONS[TOPICS[topic].rule].name)}: {say(belief.name)}"
            for topic, belief in BELIEFS.items()
        }
        return join(
            tag("p", say("Ask the whole class"), class_="title"),
            tag(
                "p",
                say("One question, with new cards, covers every pupil's page until you are done."),
            ),
            self.select(
                "topic", say("About"), topics, self._topic, partial(setattr, self, "_topic")
            ),
            self._uses(self._topic),
        )

    def _question(self, question: ClassQuestion) -> Markup:
        teaching = self._teaching
        done = partial(teaching.show, None)
        if question.is_revealed:
            again = partial(teaching.ask, question.topic)
            buttons = [
                self.button("done", say("Done"), done, class_="primary"),
                self.button("again", say("Ask again, with new cards"), again),
            ]
        else:
            buttons = [
                self.button("reveal", say("Reveal"), teaching.reveal, class_="primary"),
                self.button("done", say("End with no reveal"), done),
            ]
        return join(
            tag("p", say(BELIEFS[question.topic].name), class_="kicker"),
            tag("p", question.text, class_="title"),
            question.bars(),
            tag("p", teaching.answered(), role="status"),
            tag("div", buttons, class_="row"),
            question.is_revealed and tag("p", question.right.reply, class_="good"),
        )

    # Tables

    def _seat(self, size: int) -> None:
        seating = self._teaching.seating
        is_in_play = any(room.play and not room.play.is_over for room in seating.tables)
        if is_in_play and not self._reseating:
            self._reseating = size
        else:
            self._reseating = 0
            seating.seat_class(size)

    def _tables(self) -> Markup:
        seating = self._teaching.seating
        if size := self._reseating:
            return join(
                tag(
                    "p", say("Some games are not finished. New tables will end them."), class_="bad"
                ),
                tag(
                    "div",
                    self.button("keep", say("Keep playing"), partial(self._open, "tables")),
                    self.button("reseat", say("Make new tables"), partial(self._seat, size)),
                    class_="row",
                ),
            )
        buttons = [
            self.button("pairs", say("Seat in pairs"), partial(self._seat, 2)),
            self.button("fours", say("Seat in fours"), partial(self._seat, 4)),
        ]
        if seating.tables and (late := seating.latecomers):
            label = say("Seat latecomers ({count})", count=len(late))
            buttons.append(self.button("late", label, seating.seat_latecomers, class_="primary"))
        rows = [self._table(room) for room in self._teaching.rooms]
        empty = say("Everyone who is here is dealt in by lot, and taken to their table.")
        return join(
            tag("div", buttons, class_="row"),
            tag("ul", rows, class_="tables") if rows else tag("p", empty),
        )

    def _table(self, room: Room) -> Markup:
        teaching, play = self._teaching, room.play
        names = ", ".join(seat_names([one for one in room.seats if one], teaching.name_of))
        standing = (
            say("Not dealt") if not play else say("Finished") if play.is_over else say("Playing")
        )
        is_up = teaching.shown is room
        return tag(
            "li",
            tag("span", tag("b", names), tag("small", f"{room.code} · {standing}")),
            self.button(
                f"watch-{room.code}",
                say("Project"),
                partial(teaching.show, None if is_up else room),
                pressed=is_up,
                aria_label=say("Project table {code}", code=room.code),
            ),
            data_key=room.code,
        )
