"""A screen: a table and its panels. It gives its state, and takes a choice by its id."""

from collections.abc import Callable, Container
from typing import Generic, TypeVar

from gofish.i18n import say
from gofish.i18n.language import language, speaking
from gofish.screens.keeping import Keeper, as_answered, resume_place, write_place
from gofish.screens.messages import (
    Answered,
    Chosen,
    Face,
    Kind,
    PanelState,
    Shelved,
    State,
    TableState,
)
from gofish.table.marks import said

LONGEST_TEXT = 20_000
LONGEST_IN_PIECES = 1_400_000  # A deck's file, as base64. Each piece but the last comes as "more".
BY_THE_PAGE = ("resume", "recover", "link", "missed", "more", "deck", "draft", "shelf")

Shown = TypeVar("Shown", TableState, PanelState)


class Part(Generic[Shown]):
    """One part of a screen."""

    actions: dict[str, Callable[[str], object]]  # each is given the text that came with its choice
    problem = ""  # why the last choice here failed
    takes_pieces: Container[str] = ()  # the choices whose text may be long

    def state(self) -> Shown:
        """What to show now. It fills `actions` with the choices on offer."""
        raise NotImplementedError

    def faces(self) -> dict[str, Face]:
        """The cards that the page's script can't draw by itself."""
        return {}


class Screen:
    """`state` is what to show. A host sends it when it starts, and after each `choose`.

    It keeps to the language in which it was made, whoever makes it draw.
    """

    answer = ""  # the last one given, in words, for its still form

    def __init__(
        self,
        table: Part[TableState] | None = None,
        beside: Part[PanelState] | None = None,
        above: Part[PanelState] | None = None,
        below: Part[PanelState] | None = None,
        kind: Kind = "page",
        keeper: Keeper | None = None,
    ) -> None:
        self.table, self.beside, self.above, self.below = table, beside, above, below
        self.parts = [part for part in (table, beside, above, below) if part]
        self._kind, self.keeper, self._note = kind, keeper, ""
        self._recovered: list[Answered] = []
        self._pieces = self._error = ""
        self.language = language()
        self.state = self._draw(0)

    def _draw(self, serial: int) -> State:
        recovered, self._recovered = self._recovered, []
        return {
            "serial": serial,
            "kind": self._kind,
            "kept": write_place(self.keeper) if self.keeper else None,
            "note": self._note,
            "answers": recovered + self._take_answers(),
            "reviews": None,
            "shelf": self.shelf(),
            "above": self.above.state() if self.above else None,
            "table": self.table.state() if self.table else None,
            "faces": self.table.faces() if self.table else {},
            "beside": self.beside.state() if self.beside else None,
            "below": self.below.state() if self.below else None,
        }

    def shelf(self) -> Shelved | None:
        return None

    def _take_answers(self) -> list[Answered]:
        given = self.keeper.take_answers() if self.keeper else []
        self.answer = said(given[-1].mark.label) if given else self.answer
        return as_answered(self.keeper, given) if self.keeper and given else []

    def tell(self, note: str) -> None:
        """Put a note above the screen, until the next choice."""
        self.state["note"] = self._note = note

    def redraw(self, moved: bool = False) -> None:
        """Draw what others have changed. If the game has `moved`, earlier choices are stale."""
        with speaking(self.language):
            self.state = self._draw(self.state["serial"] + moved)
            self._show_error()

    def _show_error(self) -> None:
        if self._error and (shown := self.state["table"] or self.state["beside"]):
            shown["problem"] = say("Something went wrong. {cause}", cause=self._error)

    def choose(self, message: object) -> bool:
        """Act on a `Chosen`. One that is stale or malformed is dropped, and gives `False`."""
        chosen = _read_chosen(message)
        if chosen is None or chosen["serial"] != self.state["serial"]:
            return False
        with speaking(self.language):
            self._take(chosen)
        return True

    def _take(self, chosen: Chosen) -> None:
        if chosen["choice"] == "more":
            self._pieces = (self._pieces + chosen["text"])[: LONGEST_IN_PIECES + 1]
            self.state["serial"] += 1
            self.state["answers"] = []
            return
        text, self._pieces, self._error = self._pieces + chosen["text"], "", ""
        try:
            self._act(chosen["choice"], text)
            self.state = self._draw(chosen["serial"] + 1)
        except Exception as error:  # otherwise it would vanish, and the click would do nothing
            self.state["serial"] += 1
            self.state["answers"] = []  # or they would count again
            self._error = f"{type(error).__name__}: {error}"  # It stays until the next choice.
            self._show_error()

    def _act(self, id: str, text: str) -> None:
        if id not in BY_THE_PAGE:
            self._note = ""
        if id in ("resume", "recover") and self.keeper:
            self._note = resume_place(self.keeper, text[:LONGEST_TEXT])
            again = self._take_answers()
            # Version 1 kept its missed topics apart, and these answers must not miss them anew.
            self._recovered = [{**one, "topics": []} for one in again if id == "recover"]
        part = next((part for part in self.parts if id in part.actions), None)
        if part is None:
            return
        part.problem = ""
        try:
            if len(text) > LONGEST_IN_PIECES and id in part.takes_pieces:
                raise ValueError(say("That is too large for a deck: over 1 MB."))
            if len(text) > LONGEST_TEXT and id not in part.takes_pieces:
                raise ValueError(
                    say(
                        "That link or text is too long: over {most:,} characters.",
                        most=LONGEST_TEXT,
                    )
                )
            part.actions[id](text)
        except ValueError as mistake:
            part.problem = str(mistake)


def _read_chosen(message: object) -> Chosen | None:
    match message:
        case {"serial": int(serial), "choice": str(choice), **rest}:
            if isinstance(text := rest.get("text", ""), str):
                return Chosen(serial=serial, choice=choice, text=text)
    return None
