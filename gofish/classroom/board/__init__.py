"""The teacher's board, in the app and on the site."""

from gofish.classroom.board.board import Board
from gofish.classroom.board.side import Side
from gofish.classroom.classes import Classes
from gofish.classroom.teaching import Teaching
from gofish.screens.screen import Screen


def board_screen(classes: Classes, home: str, teaching: Teaching | None = None) -> Screen:
    """For the current class. `home` is the course's address. The site has no live `teaching`."""
    return Screen(above=Board(classes, home), beside=Side(classes, home, teaching))
