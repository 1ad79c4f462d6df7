"""The tab for the classes themselves: which is open, its code, its list and its file."""

from collections.abc import Callable
from functools import partial

from gofish.classroom.board.tab import Tab
from gofish.i18n import say
from gofish.render.html import Markup, join, tag


class ClassTab(Tab):
    def draw(self) -> Markup:
        classes, is_live = self._classes, self._classroom.is_live
        names = {name: name for name in classes.names}
        rename = partial(self._ask_for_name, classes.name, classes.rename)
        asks = [
            self.button(
                "class-make", say("New class"), partial(self._ask_for_name, "", classes.make)
            ),
            self.button("class-rename", say("Rename"), rename),
            self.button("class-delete", say("Delete"), self._delete),
            is_live and self.button("class-code", say("Change the join code"), self._change_code),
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

    def _ask_for_name(self, name: str, action: Callable[[str], None]) -> None:
        def named(typed: str) -> None:
            action(typed)
            self.close_dialog()

        def draw() -> Markup:
            self.panel.actions["class-name"] = named
            box = tag("input", type="text", value=name, autocomplete="off")
            label = tag("label", tag("span", say("The class's name")), box)
            save = tag("button", say("Save"), class_="primary")
            form = tag("form", label, save, data_choice="class-name", class_="row")
            return join(form, self.button("cancel", say("Cancel"), self.close_dialog))

        self.dialog = draw

    def _delete(self) -> None:
        warning = say("Erase {name}, with all its pupils' work, for good?", name=self._classes.name)
        self._confirm(warning, say("Cancel"), say("Yes, delete"), self._classes.delete)

    def _change_code(self) -> None:
        warning = say("Pupils who have joined stay in. Anyone else will need the new code.")
        yes = say("Change the join code")
        self._confirm(warning, say("Cancel"), yes, self._classroom.change_code)
