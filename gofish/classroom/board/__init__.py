"""The teacher's board, in the app and on the site."""

from gofish.classroom.board.board import Board
from gofish.classroom.board.side import Side
from gofish.classroom.classes import Classes
from gofish.screens.screen import Screen


def board_screen(classes: Classes, home: str) -> Screen:
    """For the current class. `home` is the course's address."""
    return Screen(above=Board(classes, home), beside=Side(classes, home))
