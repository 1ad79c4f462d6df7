"""The tabs of a live lesson: the class question, and the tables."""

from functools import partial

from gofish.classroom.board.tab import Tab
from gofish.classroom.question import ClassQuestion
from gofish.engine.deck_files import title_of
from gofish.engine.decks import STANDARD
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.render.html import Markup, join, tag
from gofish.rooms.room import Room
from gofish.rooms.seating import seat_names


class AskTab(Tab):
    _topic = "allowed-ask"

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
            self._topic_buttons(self._topic),
        )

    def question(self, question: ClassQuestion) -> Markup:
        teaching = self._classroom.teaching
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
    def _seat(self, size: int) -> None:
        seating = self._classroom.teaching.seating
        seat = partial(seating.seat_class, size, self._classroom.decks.chosen)
        if any(room.is_under_way for room in seating.tables):
            warning = say("Some games are not finished. New tables will end them.")
            self._confirm(warning, say("Keep playing"), say("Make new tables"), seat)
        else:
            seat()

    def draw(self) -> Markup:
        seating = self._classroom.teaching.seating
        buttons = [
            self.button("pairs", say("Seat in pairs"), partial(self._seat, 2)),
            self.button("fours", say("Seat in fours"), partial(self._seat, 4)),
        ]
        if seating.tables and (late := seating.latecomers):
            label = say("Seat latecomers ({count})", count=len(late))
            buttons.append(self.button("late", label, seating.seat_latecomers, class_="primary"))
        rows = [self._table(room) for room in self._classroom.teaching.rooms]
        empty = say("Everyone who is here is dealt in by lot, and taken to their table.")
        return join(
            self._deck_choice(title_of(STANDARD)),
            self._receipts(),
            tag("div", buttons, class_="row"),
            tag("ul", rows, class_="tables") if rows else tag("p", empty),
        )

    def _table(self, room: Room) -> Markup:
        teaching, play = self._classroom.teaching, room.play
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
