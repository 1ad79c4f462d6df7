"""The side of the board: its tabs, and what the projector shows."""

from functools import partial

from gofish.classroom.board.class_tab import ClassTab
from gofish.classroom.board.homework_tab import HomeworkTab
from gofish.classroom.board.live_tabs import AskTab, TablesTab
from gofish.classroom.board.reteach_tab import ReteachTab
from gofish.classroom.board.tab import Tab
from gofish.classroom.classes import Classes
from gofish.classroom.teaching import Teaching
from gofish.classroom.worked_example import WorkedExample
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.render.html import Markup, join, tag
from gofish.rooms.room import Room
from gofish.screens.panel import Panel


class Side(Panel):
    """While the class has a question, that is all that it shows."""

    def __init__(self, classes: Classes, home: str) -> None:
        classroom, self._home = classes.current, home
        self._teaching = classroom.teaching if classroom.is_live else None
        self._ask = AskTab(self, classes, home)
        self._tabs: dict[str, Tab] = {"reteach": ReteachTab(self, classes, home)}
        if classroom.is_live:
            self._tabs |= {"ask": self._ask, "tables": TablesTab(self, classes, home)}
        self._tabs["homework"] = HomeworkTab(self, classes, home)
        self._tabs["class"] = ClassTab(self, classes, home)
        self._tab = "reteach" if classroom.is_live else "homework"

    def draw(self) -> Markup:
        if question := self._teaching and self._teaching.question:
            top, body = None, self._ask.question(question)
        else:
            names = {
                "reteach": say("Reteach"),
                "ask": say("Ask", context="a question"),
                "tables": say("Tables"),
                "homework": say("Homework"),
                "class": say("Class"),
            }
            tabs = [
                self.button(
                    f"tab-{id}", names[id], partial(self._open, id), pressed=id == self._tab
                )
                for id in self._tabs
            ]
            top = tag("div", tabs, class_="tabs", role="group", aria_label=say("Teaching"))
            tab = self._tabs[self._tab]
            body = tab.dialog() if tab.dialog else tab.draw()
        sheet = tag("div", body, class_="body", data_key="question" if question else self._tab)
        results = f"{self._home}board/results.csv"
        foot = tag(
            "footer",
            self._teaching and self._projector(self._teaching),
            tag("a", say("Download results"), href=results, data_download=True),
            data_key="foot",
        )
        return tag("section", top, sheet, foot, class_="teaching", aria_label=say("Teaching"))

    def _open(self, tab: str) -> None:
        self._tabs[self._tab].close_dialog()
        self._tab = tab

    def _projector(self, teaching: Teaching) -> Markup:
        shown = teaching.shown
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
        return join(
            tag(
                "p",
                tag("span", words, role="status"),
                can_clear and self.button("clear", say("Take down"), partial(teaching.show, None)),
                class_="note" if shown and not teaching.projectors else None,
            ),
            tag(
                "a",
                say("Open the projector"),
                href=f"{self._home}board/projector",
                target="projector",
            ),
        )
