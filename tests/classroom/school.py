"""A class with its board, in a folder, with no server."""

from random import Random

from markupsafe import Markup
from recording import entry, gives, our_course

from gofish.classroom.board import board_screen
from gofish.classroom.classes import Classes
from gofish.classroom.teaching import Teaching
from gofish.rooms.registry import Rooms


class School:
    def __init__(self, folder, size=0, name="", now=lambda: 0.0):
        self.classes = Classes(folder, ["http://192.0.2.1/"], name)
        self.classes.teach(our_course())
        self.classroom, self._now = self.classes.current, now
        self.roster = self.classroom.roster
        for _ in range(size):
            self.roster.add()
        self.pupils = self.roster.pupils
        for pupil in self.pupils:
            pupil.pages = 1
        self.teaching = Teaching(self.roster, self.classroom.decks, Rooms(now=now), Random(0))
        self.classroom.teaching = self.teaching
        self.board = board_screen(self.classes, "/")

    def restarted(self):
        """As after a kill: nothing more is saved."""
        for classroom in self.classes._opened.values():
            classroom.store.close()
        return School(self.classes.folder, now=self._now)

    def answers(self, pupil, *marks):
        """Each is a topic, and whether they got it right with new cards."""
        for topic, right in marks:
            gives(self.classroom, pupil, entry(pupil.next_time(), topic, right))


def press(screen, *choices):
    """Each is an id, and then perhaps "=" and its text."""
    for choice, _, text in (each.partition("=") for each in choices):
        screen.redraw()
        assert any(choice in part.actions for part in screen.parts), choice
        assert screen.choose({"serial": screen.state["serial"], "choice": choice, "text": text})


def words(screen, part="beside"):
    screen.redraw()
    return Markup(screen.state[part]["html"].replace("<", " <")).striptags()
