"""A shared game on one page: the table, with who is away, and the notes under it."""

from dataclasses import replace
from functools import partial

from gofish.i18n import say
from gofish.render.html import Markup, join, tag
from gofish.render.layout import UNDEALT
from gofish.rooms.controller import RoomController
from gofish.rooms.people import Person
from gofish.screens.messages import TableState
from gofish.screens.panel import Panel
from gofish.screens.playing import matching_switch, replay_notes, to_practise
from gofish.screens.table import TablePart
from gofish.table.matching import can_match
from gofish.table.spec import Spec


class SharedTable(TablePart):
    """If it `deals`, it is first drawn with no cards out, so that the page sees them dealt."""

    def __init__(self, controller: RoomController, deals: bool) -> None:
        super().__init__(self._spec_now)
        self._size = "full" if controller.person else "large"
        self.controller, self._is_undealt, self._version = controller, deals, -1

    @property
    def has_moved(self) -> bool:
        return self.controller.has_moved

    @property
    def is_behind(self) -> bool:
        return self._version != self.controller.room.version or self.has_moved

    def _spec_now(self) -> Spec:
        spec = self.controller.spec()
        if self._is_undealt:
            self._is_undealt = False
            return replace(spec, moment=UNDEALT, lead="", prompt="", choices=[])
        self._version = self.controller.room.version
        return spec

    def state(self) -> TableState:
        state, controller = super().state(), self.controller
        play, away = controller.play, controller.room.away
        for player in state["players"]:
            place = controller.session.game.players.index(player["name"])
            if isinstance(person := play.sitters[place], Person):
                is_named = controller.name_of(person) == person.name
                player["face"] = person.picture if is_named else ""
                if place in play.covered or place in away:
                    player["tags"].append("computer" if place in play.covered else "away")
        state["deal"] = None
        return state


class Notes(Panel):
    """Under the table: its code, the series and, once the game is over, the deal and the replay."""

    def __init__(self, controller: RoomController) -> None:
        self._controller = controller

    def draw(self) -> Markup:
        controller = self._controller
        room, person, game = controller.room, controller.person, controller.session.game
        about = say("You are watching this table.")
        if controller.seat.name:
            about = say("This is table {code}.", code=room.code)
        after: list[object] = [controller.standing and tag("p", controller.standing, class_="note")]
        if game.is_over:
            number = say("The deal number was {number}.", number=game.deal_number)
            after.append(tag("p", number, class_="soft"))
            if person and person.id == room.host and not room.paused:
                change = self.button("change", say("Change seats or rules"), room.change_table)
                after.append(tag("div", change, class_="row"))
        name = controller.seat.name
        if name and can_match(game) and (matching := controller.matching_of(name)):
            flip = partial(controller.switch_matching, matching)
            after.insert(0, to_practise(controller, [matching]))
            after.append(tag("div", matching_switch(self, not matching.is_on, flip), class_="row"))
        return join(
            controller.replay and replay_notes(self, controller.replay),
            tag("p", about, class_="soft"),
            tag("div", after, class_="after-play"),
        )
