"""One tab at the side of the board."""

from gofish.classroom.classroom import Classroom
from gofish.i18n import say
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel


class Tab:
    """Its controls are its `panel`'s."""

    def __init__(self, panel: Panel, classroom: Classroom) -> None:
        self.panel, self.button = panel, panel.button
        self._classroom, self._roster = classroom, classroom.roster

    def draw(self) -> Markup:
        raise NotImplementedError

    def leave(self) -> None:
        """A question that it had put to the teacher is dropped."""

    def _file_box(self, purpose: str, paste: str, press: str, choose: str) -> Markup:
        """web/classroom/files.js works these, and sends the bytes to `open_file`."""
        box = tag("textarea", rows=2, aria_label=paste, placeholder=paste, spellcheck="false")
        row = tag("div", tag("button", press), self._file_button(purpose, choose), class_="row")
        return tag("form", box, row, data_purpose=purpose)

    def _file_button(self, purpose: str, words: str) -> Markup:
        picker = tag("input", type="file", multiple=purpose == "hand-ins", data_purpose=purpose)
        return tag("label", words, picker, class_="file")

    def _receipts(self) -> Markup:
        receipts = self._classroom.receipts
        if not receipts or self._roster.hides_names:
            return join()
        rows = [
            tag("li", words, class_="good" if is_good else "bad") for is_good, words in receipts
        ]
        clear = self.button("receipts", say("Clear this list"), receipts.clear)
        return tag("div", tag("ul", rows), clear, class_="receipts", role="status")
