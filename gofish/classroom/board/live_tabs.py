"""The tabs of a live lesson: the class question, and the tables."""

from functools import partial

from gofish.classroom.board.tab import Tab
from gofish.classroom.classroom import Classroom
from gofish.classroom.question import ClassQuestion
from gofish.classroom.teaching import Teaching
from gofish.engine.deck_files import title_of
from gofish.engine.decks import STANDARD
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.render.html import Markup, join, tag
from gofish.rooms.room import Room
from gofish.rooms.seating import seat_names
from gofish.screens.panel import Panel


class AskTab(Tab):
    def __init__(self, panel: Panel, classroom: Classroom, teaching: Teaching) -> None:
        super().__init__(panel, classroom)
        self._teaching, self._topic = teaching, "allowed-ask"

    def uses(self, topic: str) -> Markup:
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

    def draw(self) -> Markup:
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
            self.panel.select(
                "topic", say("About"), topics, self._topic, partial(setattr, self, "_topic")
            ),
            self.uses(self._topic),
        )

    def question(self, question: ClassQuestion) -> Markup:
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
            tag("p", tag("b", say("Say:"), " "), say(BELIEFS[question.topic].say)),
        )


class TablesTab(Tab):
    def __init__(self, panel: Panel, classroom: Classroom, teaching: Teaching) -> None:
        super().__init__(panel, classroom)
        self._teaching = teaching
        self._reseating = 0  # the size of table that the teacher has yet to confirm

    def leave(self) -> None:
        self._reseating = 0

    def _seat(self, size: int) -> None:
        seating = self._teaching.seating
        is_in_play = any(room.is_under_way for room in seating.tables)
        if is_in_play and not self._reseating:
            self._reseating = size
        else:
            self._reseating = 0
            seating.seat_class(size, self._classroom.decks.chosen)

    def draw(self) -> Markup:
        seating = self._teaching.seating
        if size := self._reseating:
            return join(
                tag(
                    "p", say("Some games are not finished. New tables will end them."), class_="bad"
                ),
                tag(
                    "div",
                    self.button("keep", say("Keep playing"), self.leave),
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
            self._deck_choice(title_of(STANDARD)),
            self._receipts(),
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
