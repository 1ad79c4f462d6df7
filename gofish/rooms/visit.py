"""One open page's visit to a room: the screen that it shows, kept up to date."""

from typing import Protocol

from gofish.i18n import N_, say
from gofish.i18n.language import language, speaking
from gofish.render.narration import Voice
from gofish.rooms.controller import RoomController
from gofish.rooms.lobby import Lobby
from gofish.rooms.people import Person
from gofish.rooms.room import Room
from gofish.rooms.seating import Naming, own_name
from gofish.rooms.table import Notes, SharedTable
from gofish.screens.screen import Screen

MOST_WATCHERS = 100  # pages at one table; whoever has a seat always gets in
CROWDED = N_("Too many people are watching this table. Try again later.")


class Page(Protocol):
    """What a visit needs of a `LiveSocket`."""

    def show_screen(self, screen: Screen | None) -> None: ...
    def refresh(self, moved: bool = False) -> None: ...
    def refuse(self, words: str) -> None: ...


class Visit:
    """Call `room.settle()` after each choice that the page makes, and `leave` when it closes.

    With no `person` it is the projector's: large cards, and every hand closed until the replay.
    """

    def __init__(
        self,
        room: Room,
        page: Page,
        person: Person | None,
        link: str = "",
        name_of: Naming = own_name,
    ) -> None:
        watchers = [one for one in room.visitors if room.place_of(one.person) is None]
        if person and room.place_of(person) is None and len(watchers) >= MOST_WATCHERS:
            raise ValueError(CROWDED)
        self.room, self.page, self.person = room, page, person
        self._link, self._name_of, self._language = link, name_of, language()
        self._part: Lobby | SharedTable | None = None
        self._missed = room.unseen.pop(person.id, None) if person else None
        room.enter(self)
        room.settle()

    def update(self) -> None:
        """Send the page whatever it has yet to see, in its own language."""
        if self in self.room.visitors:
            with speaking(self._language):
                self._update()

    def _update(self) -> None:
        room, part = self.room, self._part
        stays = isinstance(part, SharedTable) and part.controller.holds_replay
        if room.play is None and not isinstance(part, Lobby) and not stays:
            self._part = Lobby(room, self.person, self._link, self._name_of)
            self._show(Screen(beside=self._part))
        elif room.play and not isinstance(part, SharedTable):
            controller = RoomController(room, room.play, self.person, self._name_of)
            self._part = SharedTable(controller, deals=part is not None)
            self._show(Screen(self._part, Notes(controller) if self.person else None))
            self._update()  # A page that saw the lobby now sees the cards dealt.
        elif part and part.is_behind:
            self.page.refresh(moved=part.has_moved)

    def _show(self, screen: Screen) -> None:
        """Someone who was away when a game ended is told its result, if the table has moved on."""
        play, self._missed = self._missed, None
        if play and self.person and play is not self.room.play:
            ids = [getattr(one, "id", None) for one in play.sitters]
            you = dict(zip(ids, play.names, strict=True)).get(self.person.id)
            result = Voice(play.session.game, you).result()
            screen.tell(f"{say('A game ended while you were away.')} {result}")
        self.page.show_screen(screen)

    def leave(self) -> None:
        self.room.leave(self)
        self._part = None

    def end(self, words: str) -> None:
        self.leave()
        if self.person:
            self.page.refuse(words)
        else:
            self.page.show_screen(None)
