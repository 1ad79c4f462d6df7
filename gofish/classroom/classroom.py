"""A class: who is in it, the steps that they can be at, and how they join."""

from gofish.classroom.outlines import Outlines
from gofish.classroom.roster import Roster
from gofish.rooms.codes import new_code

CODE_LENGTH = 6


class Classroom:
    """`homes` are the app's addresses, each ending in a slash, the likeliest first."""

    def __init__(self, outlines: Outlines, homes: list[str]) -> None:
        self.roster, self.outlines, self.homes = Roster(), outlines, homes
        self.code = new_code(CODE_LENGTH)

    @property
    def links(self) -> list[str]:
        return [home + self.code for home in self.homes]
