"""A shared game as one page sees it: from its own seat or, with none, with every hand closed."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from gofish.i18n import N_, say
from gofish.matches.replay import Replay
from gofish.matches.setup import Setup
from gofish.render.html import join, tag
from gofish.render.layout import UNDEALT
from gofish.render.narration import Voice
from gofish.rooms.people import Person
from gofish.rooms.play import Play
from gofish.rooms.room import Room
from gofish.rooms.seating import Naming, seat_names
from gofish.screens.messages import TableState
from gofish.screens.panel import Panel
from gofish.screens.playing import replay_notes
from gofish.screens.table import TablePart
from gofish.table.seat import Seat
from gofish.table.spec import Choice, Spec

PAUSED = N_("The teacher has paused the game.")


class SharedTable(TablePart):
    """Each page has its own half-made ask, its own refusal and its own place in the replay."""

    play: Play
    seat: Seat

    def __init__(self, room: Room, person: Person | None, name_of: Naming, deals: bool) -> None:
        super().__init__(self._spec_now)
        self._size = "full" if person else "large"
        self.room, self.person, self._name_of = room, person, name_of
        self.replay: Replay | None = None
        self._is_undealt = deals
        self._drawn: tuple[object, ...] = ()
        self._version = -1
        self._showing, self._start = object(), UNDEALT if deals else None

    def _position(self) -> tuple[object, ...]:
        play = self.room.play
        return (play, play.session.progress, self._names(play)) if play else ()

    def _names(self, play: Play) -> tuple[str, ...]:
        return seat_names(play.sitters, self._name_of)

    @property
    def has_moved(self) -> bool:
        """Whether the game has gone on since it was last drawn here."""
        return self._drawn != self._position()

    @property
    def is_behind(self) -> bool:
        return self._version != self.room.version or self.has_moved

    def _catch_up(self, play: Play) -> None:
        names, place = self._names(play), self.room.place_of(self.person)
        if self._drawn and (play is not self.play or names != self.seat.session.game.players):
            self.replay, self._showing = None, object()
            self._start = None if play is self.play else UNDEALT
        self.play, self._drawn = play, self._position()
        self.seat = Seat(play.under(names), None if place is None else names[place])

    def _spec_now(self) -> Spec:
        self.room.follow_on()
        if self.room.play and self.has_moved:
            self._catch_up(self.room.play)
        self._version = -1 if self._is_undealt else self.room.version
        if self.replay:
            return self.replay.spec(
                [Choice("close", say("Close"), self._close_replay, style="tool")]
            )
        spec = replace(self.seat.spec(), run=self._showing, start=self._start)
        if self._is_undealt:
            self._is_undealt = False
            return replace(spec, moment=UNDEALT, lead="", prompt="", choices=[])
        if self.room.paused and self.person:
            return replace(spec, lead="", prompt=say(PAUSED), refusal="", choices=[])
        return self._ended(spec) if self.play.is_over else self._playing(spec)

    def _playing(self, spec: Spec) -> Spec:
        room, play, voice = self.room, self.play, Voice(spec.game, spec.you)
        if self.person and room.place_of(self.person) in play.covered:
            action = partial(room.come_back, self.person)
            back = Choice("back-again", say("I'm back"), action, style="primary")
            return replace(spec, prompt=say("The computer is playing for you."), choices=[back])
        if spec.choices or (place := play.waits_for) is None:
            return spec
        name = voice.name(spec.game.players[place])
        if spec.you and room.holding_up == place:
            label = say("Let the computer play for {name}", name=name)
            action = partial(room.cover, place)
            prompt = (
                say("{name} is away.", name=name)
                if place in room.away
                else say("{name} has not asked yet.", name=name)
            )
            return replace(
                spec, prompt=prompt, choices=[Choice("cover", label, action, style="tool")]
            )
        if play.session.unanswered:
            return replace(spec, prompt=say("Waiting for {name} to answer.", name=name))
        return replace(spec, prompt=say("Waiting for {name} to ask.", name=name))

    def _ended(self, spec: Spec) -> Spec:
        play, place = self.play, self.room.place_of(self.person)
        prompt = play.series.ending(spec.game, Voice(spec.game, spec.you))
        choices = [Choice("replay", say("Replay"), self._open_replay)] if self.person else []
        if place in play.want_another:
            prompt = say("You are ready. The game starts when the others are.")
        elif place is not None:
            label = say("Rematch") if play.series.is_at_last_game else say("Next game")
            action = partial(play.want_another.add, place)
            choices.insert(0, Choice("rematch", label, action, style="primary"))
            if play.want_another:
                prompt = say(
                    "{name} wants to play again.", name=spec.game.players[min(play.want_another)]
                )
        return replace(spec, prompt=prompt, choices=choices)

    def _open_replay(self) -> None:
        self.replay = self.play.replay(self.seat.session.game.players, self.seat.name)

    def _close_replay(self) -> None:
        self.replay, self._showing, self._start = None, object(), None

    def state(self) -> TableState:
        state = super().state()
        play, game, away = self.play, self.seat.session.game, self.room.away
        for player in state["players"]:
            place = game.players.index(player["name"])
            if isinstance(person := play.sitters[place], Person):
                player["face"] = person.picture if self._name_of(person) == person.name else ""
                if place in play.covered or place in away:
                    player["tags"].append("computer" if place in play.covered else "away")
        state["replay"] = self.replay is not None
        state["deal"] = None
        if state["result"] and not self.replay:
            you = self.seat.name
            series = play.series.result(
                Voice(game, you), game, Setup(game.rules, game.players, you)
            )
            state["result"], state["won"] = series or (state["result"], state["won"])
        return state


class Notes(Panel):
    """Under the table: its code, the series and, once the game is over, the deal and the replay."""

    def __init__(self, table: SharedTable) -> None:
        self._table = table

    def draw(self) -> Markup:
        table, room = self._table, self._table.room
        game, series = table.seat.session.game, table.play.series
        standing = series.games > 1 and series.standing(game, Voice(game, table.seat.name))
        about = (
            say("This is table {code}.", code=room.code)
            if table.seat.name
            else say("You are watching this table.")
        )
        after: list[object] = [standing and tag("p", standing, class_="note")]
        if game.is_over:
            after.append(
                tag(
                    "p",
                    say("The deal number was {number}.", number=game.deal_number),
                    class_="soft",
                )
            )
            if table.person and table.person.id == room.host and not room.paused:
                change = self.button("change", say("Change seats or rules"), room.change_table)
                after.append(tag("div", change, class_="row"))
        return join(
            table.replay and replay_notes(self, table.replay),
            tag("p", about, class_="soft"),
            tag("div", after, class_="after-play"),
        )
