"""One tab at the side of the board."""

from collections.abc import Callable
from functools import partial

from gofish.classroom.classes import Classes
from gofish.engine.deck_files import BUILT_IN, built_in, deck_key, title_of
from gofish.engine.decks import STANDARD
from gofish.i18n import say
from gofish.lessons.beliefs import BELIEFS
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel


class Tab:
    """Its controls are its `panel`'s."""

    dialog: Callable[[], Markup] | None = None  # a question to the teacher, drawn in its place

    def __init__(self, panel: Panel, classes: Classes, home: str) -> None:
        self.panel, self.button = panel, panel.button
        self._classes, self._home = classes, home
        self._classroom, self._roster = classes.current, classes.current.roster

    def draw(self) -> Markup:
        raise NotImplementedError

    def close_dialog(self) -> None:
        self.dialog = None

    def _confirm(self, warning: str, no: str, yes: str, action: Callable[[], None]) -> None:
        def agree() -> None:
            self.close_dialog()
            action()

        def draw() -> Markup:
            buttons = self.button("cancel", no, self.close_dialog), self.button("yes", yes, agree)
            return join(tag("p", warning, class_="bad"), tag("div", buttons, class_="row"))

        self.dialog = draw

    def _topic_buttons(self, topic: str) -> Markup:
        """They put it before a live class."""
        teaching, name = self._classroom.teaching, say(BELIEFS[topic].name)
        show, ask = partial(teaching.show_position, topic), partial(teaching.ask, topic)
        return tag(
            "div",
            self.button(f"position-{topic}", say("Show on projector"), show, title=name),
            self.button(f"ask-{topic}", say("Ask the class"), ask, title=name),
            class_="row",
        )

    def _file_box(self, purpose: str, paste: str, press: str, choose: str) -> Markup:
        """web/classroom/files.js works these, and sends the bytes to `open_file`."""
        box = tag("textarea", rows=2, aria_label=paste, placeholder=paste, spellcheck="false")
        row = tag("div", tag("button", press), self._file_button(purpose, choose), class_="row")
        return tag("form", box, row, data_purpose=purpose)

    def _file_button(self, purpose: str, words: str) -> Markup:
        picker = tag("input", type="file", multiple=purpose == "hand-ins", data_purpose=purpose)
        return tag("label", words, picker, class_="file")

    def _deck_choice(self, standard: str) -> Markup:
        """One deck for the whole class: at its tables, on the projector and in homework."""
        kept = self._classroom.decks
        decks = {deck_key(one): one for one in (*kept.own.values(), *map(built_in, BUILT_IN))}
        names = {"": standard, **{key: title_of(deck) for key, deck in decks.items()}}
        chosen = "" if kept.chosen is STANDARD else deck_key(kept.chosen)

        def choose(key: str) -> None:
            kept.choose(decks.get(key, STANDARD))
            self._roster.changed()

        paste = say("Paste a list, or a deck's link")
        return join(
            self.panel.select("class-deck", say("Deck"), names, chosen, choose),
            tag(
                "details",
                tag("summary", say("A deck of your own")),
                self._file_box("deck", paste, say("Use this deck"), say("Open a file")),
                data_key="own-deck",
            ),
        )

    def _receipts(self) -> Markup:
        receipts = self._classroom.receipts
        if not receipts or self._roster.hides_names:
            return join()
        rows = [
            tag("li", words, class_="good" if is_good else "bad") for is_good, words in receipts
        ]
        clear = self.button("receipts", say("Clear this list"), receipts.clear)
        return tag("div", tag("ul", rows), clear, class_="receipts", role="status")
