"""One page's seat in a room. Others move too, and the next game waits for them all."""

from dataclasses import replace
from functools import partial

from gofish.i18n import N_, say
from gofish.render.layout import UNDEALT
from gofish.rooms.people import Person
from gofish.rooms.play import Play
from gofish.rooms.room import Room
from gofish.rooms.seating import Naming, seat_names
from gofish.table.controller import Controller
from gofish.table.matching import Matching
from gofish.table.seat import Seat
from gofish.table.spec import Choice, Spec

PAUSED = N_("The teacher has paused the game.")


class RoomController(Controller):
    """With no seat you watch, with every hand closed. A projector has no `person`."""

    def __init__(self, room: Room, play: Play, person: Person | None, name_of: Naming) -> None:
        self.room, self.person, self.name_of = room, person, name_of
        self._join(play, None)

    @property
    def holds_replay(self) -> bool:
        """The projector's replay stays up, whatever the players go on to."""
        return bool(self.replay and not self.person)

    @property
    def _latest(self) -> Play:
        return self.play if self.holds_replay else self.room.play or self.play

    def _position(self, play: Play) -> tuple[object, ...]:
        return play, play.session.progress, seat_names(play.sitters, self.name_of)

    @property
    def has_moved(self) -> bool:
        """Whether the game has gone on, or its names have changed, since it was shown here."""
        return self._shown != self._position(self._latest)

    def matching_of(self, name: str) -> Matching | None:
        place = self.room.place_of(self.person)
        return None if place is None else self.play.matchings[place]

    def _seat_at(self, play: Play) -> Seat:
        names, place = seat_names(play.sitters, self.name_of), self.room.place_of(self.person)
        return self.seat_for(play.under(names), None if place is None else names[place])

    def _join(self, play: Play, start: int | None) -> None:
        self.play, self._shown = play, self._position(play)
        seat = self._seat_at(play)
        self.begin(seat, play.series, [seat.name] if seat.name else [], start)

    def _catch_up(self) -> None:
        play, replay = self._latest, self.replay
        if play is not self.play:
            self._join(play, UNDEALT)
        elif seat_names(play.sitters, self.name_of) != self.session.game.players:
            self._join(play, None)
            self.show_replay(replay.move if replay else None)
        else:
            self.seat, self._shown = self._seat_at(play), self._position(play)

    def spec(self) -> Spec:
        self.room.follow_on()
        if self.has_moved:
            self._catch_up()
        spec = super().spec()
        if self.room.paused and self.person and not self.replay:
            return replace(spec, lead="", prompt=say(PAUSED), refusal="", choices=[])
        return spec

    def _playing(self, spec: Spec) -> Spec:
        room, play = self.room, self.play
        if self.person and room.place_of(self.person) in play.covered:
            action = partial(room.come_back, self.person)
            back = Choice("back-again", say("I'm back"), action, style="primary")
            return replace(spec, prompt=say("The computer is playing for you."), choices=[back])
        if spec.choices or (place := play.waits_for) is None:
            return spec
        name = self.voice.name(spec.game.players[place])
        if spec.you and room.holding_up == place:
            label = say("Let the computer play for {name}", name=name)
            cover = Choice("cover", label, partial(room.cover, place), style="tool")
            why = N_("{name} is away.") if place in room.away else N_("{name} has not asked yet.")
            return replace(spec, prompt=say(why, name=name), choices=[cover])
        if play.session.unanswered:
            return replace(spec, prompt=say("Waiting for {name} to answer.", name=name))
        return replace(spec, prompt=say("Waiting for {name} to ask.", name=name))

    def _ended(self, spec: Spec) -> Spec:
        ready, place = self.play.want_another, self.room.place_of(self.person)
        if place is None:
            return spec
        if place in ready:
            return replace(spec, prompt=say("You are ready. The game starts when the others are."))
        if ready:
            name = spec.game.players[min(ready)]
            spec = replace(spec, prompt=say("{name} wants to play again.", name=name))
        label = say("Rematch") if self.series.is_at_last_game else say("Next game")
        rematch = Choice("rematch", label, partial(ready.add, place), style="primary")
        return replace(spec, choices=[rematch, *spec.choices])
