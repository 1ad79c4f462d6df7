"""A table before the deal: the way to it, who has come, and the choice of seats and rules."""

from functools import cached_property, partial

import segno

from gofish.engine.deck_files import title_of
from gofish.engine.decks import STANDARD
from gofish.engine.rules import PRACTICE, most_seats
from gofish.i18n import say
from gofish.i18n.nouns import seat_name
from gofish.matches.house_rules import SWITCHES
from gofish.matches.setup import Setup
from gofish.render.art.portraits import PORTRAITS
from gofish.render.guide import titled_guide
from gofish.render.html import Markup, join, svg_url, tag
from gofish.rooms.people import Person
from gofish.rooms.room import Room
from gofish.rooms.seating import COMPUTERS, Naming, seat_names
from gofish.screens.rule_switches import RuleSwitches

FREE = "free"


class Lobby(RuleSwitches):
    has_moved = False  # Someone arriving must not spoil the host's tap.

    def __init__(self, room: Room, person: Person | None, link: str, name_of: Naming) -> None:
        super().__init__()
        self._room, self._person, self._link, self._name_of = room, person, link, name_of
        self._drawn: object = None

    @property
    def setup(self) -> Setup:
        return self._room.setup

    def _wish_for(self, setup: Setup) -> None:
        self._room.setup, self._refused = setup, None

    def _with_third_seat(self) -> Setup:
        self._room.resize(3)
        return self.setup

    @property
    def _names(self) -> tuple[str, ...]:
        return seat_names([one or "" for one in self._room.seats], self._name_of)

    @property
    def is_behind(self) -> bool:
        return self._drawn != (self._room.version, self._names)

    def draw(self) -> Markup:
        room = self._room
        self._drawn = room.version, self._names
        is_host = self._person is not None and self._person.id == room.host
        seats = [self._seat(place, name, is_host) for place, name in enumerate(self._names)]
        table = tag(
            "div",
            tag("h2", say("Who plays?"), class_="title"),
            tag("ol", seats, class_="seats"),
            self._controls() if is_host else self._waiting(),
        )
        rules = self._rules(self.setup) if is_host else self._chosen_rules()
        is_usual = (self.setup.rules, self.setup.games) == (PRACTICE, 1)
        about = say("The rules") if is_usual else say("The rules: this table has its own")
        return join(
            tag("div", self._invitation, table, class_="lobby", data_host=is_host),
            tag("details", tag("summary", say("Choose other rules") if is_host else about), rules),
        )

    @cached_property
    def _invitation(self) -> Markup:
        code = self._room.code
        groups = [tag("span", code[start : start + 4]) for start in range(0, len(code), 4)]
        square = segno.make(self._link, micro=False, mask=2).svg_data_uri(
            light="#fff", omitsize=True
        )
        box = tag("input", type="text", readonly=True, value=self._link, data_link=True)
        return tag(
            "div",
            tag("p", say("Table code"), class_="kicker"),
            tag("p", groups, class_="code", translate="no"),
            self._link and tag("img", src=square, alt=say("A QR code of the link"), class_="qr"),
            self._link and tag("label", tag("span", say("Or send this link")), box, class_="wide"),
            class_="invitation",
        )

    def _seat(self, place: int, name: str, is_host: bool) -> Markup:
        room, person = self._room, self._room.people.get(place)
        is_you = place == room.place_of(self._person)
        is_known = person is not None and self._name_of(person) == person.name
        picture = (
            person.picture if person and is_known else svg_url(PORTRAITS.get(name, PORTRAITS[""]))
        )
        note = say("you") if is_you else say("away") if place in room.away else ""
        control = None
        if is_host and person:
            label = say("Just watch") if is_you else say("Free this seat")
            action = partial(self._free, person)
            control = self.button(f"free-{place}", label, action, aria_description=name)
        elif is_host:
            options = {FREE: say("A friend"), **{one: seat_name(one) for one in COMPUTERS}}
            fill = partial(self._fill, place)
            control = self.select(
                f"seat-{place}", say("Seat {number}", number=place + 1), options, name or FREE, fill
            )
        return tag(
            "li",
            tag("img", src=picture, alt="") if name else tag("i"),
            tag(
                "span", tag("bdi", seat_name(name) or say("Free seat")), note and tag("small", note)
            ),
            control,
            data_free=not name,
        )

    def _free(self, person: Person) -> None:
        if (place := self._room.place_of(person)) is not None:
            self._room.fill(place, None)

    def _fill(self, place: int, chosen: str) -> None:
        self._room.fill(place, None if chosen == FREE else chosen)

    def _controls(self) -> Markup:
        room, is_ready = self._room, None not in self._room.seats
        sizes = {str(size): str(size) for size in range(2, most_seats(self.setup.deck) + 1)}
        resize = self.select(
            "size", say("Seats"), sizes, str(len(room.seats)), lambda size: room.resize(int(size))
        )
        deal = self.button(
            "start",
            say("Deal"),
            self._deal,
            class_="primary deal",
            disabled=not is_ready or room.paused,
        )
        back = room.aside and self.button(
            "series", say("Back to the series"), room.back_to_the_series
        )
        waiting = say("Wait for a friend to come, or choose a computer player for each free seat.")
        return join(
            tag(
                "p", say("Every seat is taken. Press Deal!") if is_ready else waiting, role="status"
            ),
            room.aside is not None
            and tag("p", say("A series is under way. Other seats or rules begin a new one.")),
            tag("div", resize, self._deck_list(), self._sit_button(), back, deal, class_="row"),
        )

    def _deal(self) -> None:
        if self._refused:
            raise ValueError(self._refused.why)
        self._room.deal()

    def _waiting(self) -> Markup:
        room = self._room
        hosts = [self._names[n] for n, one in room.people.items() if one.id == room.host]
        words = (
            say("Waiting for {name} to deal.", name=hosts[0])
            if hosts
            else say("Waiting for the deal.")
        )
        is_left_out = self._person and room.place_of(self._person) is None
        return join(
            is_left_out and tag("p", say("You have no seat, so you will watch."), class_="note"),
            self.setup.deck is not STANDARD
            and tag("p", say("Deck: {name}", name=title_of(self.setup.deck))),
            self.setup.games > 1
            and tag("p", say("This is a series of {games} games.", games=self.setup.games)),
            tag("p", words, role="status"),
            tag("div", self._sit_button(), class_="row"),
        )

    def _sit_button(self) -> Markup | None:
        room, person = self._room, self._person
        if person and None in room.seats and room.place_of(person) is None:
            return self.button("sit", say("Take a seat"), partial(room.sit, person))
        return None

    def _chosen_rules(self) -> Markup:
        setup, usual = self.setup, Setup()
        changed = [
            tag("li", tag("b", f"{say(switch.name)}: "), say(switch.theirs))
            for switch in SWITCHES
            if switch.value(setup) not in (switch.value(usual), "all")
        ]
        parts = titled_guide(setup.dealt_rules, deck=setup.deck).values()
        lines = [tag("p", tag("b", heading), " ", words) for heading, words in parts]
        return join(bool(changed) and tag("ul", changed, class_="note"), lines)
