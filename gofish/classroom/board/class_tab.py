"""The tab for the classes themselves: which is open, its code, its list and its file."""

from functools import partial

from gofish.classroom.board.tab import Tab
from gofish.classroom.classes import Classes
from gofish.i18n import say
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel


class ClassTab(Tab):
    def __init__(self, panel: Panel, classes: Classes, home: str) -> None:
        super().__init__(panel, classes.current)
        self._classes, self._home, self._asking = classes, home, ""

    def leave(self) -> None:
        self._asking = ""

    def draw(self) -> Markup:
        classes, is_live = self._classes, self._classroom.is_live
        if self._asking:
            return self._question()
        names = {name: name for name in classes.names}
        buttons = {"make": say("New class"), "rename": say("Rename"), "delete": say("Delete")}
        buttons |= {"code": say("Change the join code")} if is_live else {}
        asks = [
            self.button(f"class-{id}", words, partial(setattr, self, "_asking", id))
            for id, words in buttons.items()
        ]
        paste, file = say("Paste a class list here"), f"{self._home}board/class.sqlite"
        save = tag("a", say("Save as a file"), href=file, data_download=True, class_="file")
        return join(
            self.panel.select("class", say("Class"), names, classes.name, classes.switch),
            tag("div", asks, class_="row"),
            self._removed(),
            tag("p", say("Add pupils"), class_="title"),
            self._file_box("list", paste, say("Add these names"), say("Open a class list")),
            self._receipts(),
            tag("p", say("What is stored"), class_="title"),
            tag("p", say("Names, each answer, and each pupil's place. Nothing is sent anywhere.")),
            is_live and tag("p", say("It is in this file:"), " ", self._path(), class_="soft"),
            tag("div", save, self._file_button("class", say("Open a saved class")), class_="row"),
        )

    def _path(self) -> Markup:
        return tag("code", str(self._classes.file(self._classes.name)))

    def _removed(self) -> list[Markup]:
        roster = self._roster
        return [
            self.button(
                f"undo-{pupil.number}",
                say("Undo: bring back {name}", name=roster.shown_name(pupil)),
                partial(roster.bring_back, pupil),
            )
            for pupil in roster.removed.values()
        ]

    def _question(self) -> Markup:
        classes, cancel = self._classes, self.button("cancel", say("Cancel"), self.leave)
        if self._asking in ("make", "rename"):
            self.panel.actions["class-name"] = self._named
            name = classes.name if self._asking == "rename" else ""
            box = tag("input", type="text", value=name, autocomplete="off")
            label = tag("label", tag("span", say("The class's name")), box)
            save = tag("button", say("Save"), class_="primary")
            form = tag("form", label, save, data_choice="class-name", class_="row")
            return join(form, cancel)
        words = say("Pupils who have joined stay in. Anyone else will need the new code.")
        yes = self.button("yes", say("Change the join code"), self._change_code)
        if self._asking == "delete":
            words = say("Erase {name}, with all its pupils' work, for good?", name=classes.name)
            yes = self.button("yes", say("Yes, delete"), classes.delete)
        return join(tag("p", words, class_="bad"), tag("div", cancel, yes, class_="row"))

    def _named(self, typed: str) -> None:
        (self._classes.make if self._asking == "make" else self._classes.rename)(typed)
        self.leave()

    def _change_code(self) -> None:
        self._classroom.change_code()
        self.leave()
