"""Rooms on a clock that the test turns, and pages that keep all that they are sent."""

import json

from gofish.rooms.people import Person
from gofish.rooms.registry import Rooms
from gofish.rooms.visit import Visit


def person(name):
    return Person(f"secret-id-of-{name}", name, f"data:,{name}")


class House:
    def __init__(self, public=False):
        self.time = 0
        self.rooms = Rooms(public, lambda: self.time)

    def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            self.rooms.sweep()

    def table(self, *names, deal=True):
        """A room, and a page for each of these people in turn."""
        people = list(map(person, names))
        room = self.rooms.open(people[0])
        room.resize(max(len(names), 2))
        pages = [Page(room, one) for one in people]
        if deal:
            pages[0].press("start")
        return room, *pages


class Page:
    """Stands in for a `LiveSocket`."""

    def __init__(self, room=None, who=None):
        self.sent, self.screen, self.refusal, self.who = [], None, "", who
        if room:
            self.visit = Visit(room, self, who, "http://127.0.0.1/rooms/code")

    def _keep(self):
        self.sent.append(json.dumps(self.screen and self.screen.state))

    def show_screen(self, screen):
        self.screen = screen
        self._keep()

    def refresh(self, moved=False):
        self.screen.redraw(moved)
        self._keep()

    def refuse(self, words):
        self.refusal = words

    def press(self, choice, text="", serial=None):
        serial = self.serial if serial is None else serial
        was_taken = self.screen.choose({"serial": serial, "choice": choice, "text": text})
        assert "Something went wrong" not in json.dumps(self.screen.state)
        self._keep()
        if was_taken:
            self.visit.room.settle()

    @property
    def serial(self):
        return self.screen.state["serial"]

    @property
    def table(self):
        return self.screen.state["table"]

    @property
    def panel(self):
        return self.screen.state["beside"]

    @property
    def choices(self):
        return [choice["id"] for choice in self.table["choices"]]

    @property
    def true_answer(self):
        move = self.visit.room.play.session.unanswered
        return f"give-{move.asked.rank}" if move.caught else "go-fish"

    def make(self, ask):
        players = self.visit.room.play.names
        self.press(f"ask-{ask.rank}")
        if ask.suit:
            self.press(f"suit-{ask.suit}")
        if len(players) > 2:
            self.press(f"seat-{players.index(ask.player)}")


def step(room, pages, rng):
    """Whoever is waited for asks, or answers."""
    page = next(one for one in pages if room.place_of(one.who) == room.play.waits_for)
    if room.play.session.unanswered:
        page.press(page.true_answer)
    else:
        page.make(rng.choice(room.play.session.game.legal_asks()))


def play_out(room, pages, rng):
    for _ in range(3000):
        if room.play.is_over:
            return
        step(room, pages, rng)
    raise AssertionError("the game did not end")
