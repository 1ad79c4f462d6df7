"""What one pupil has done at one step."""

from dataclasses import dataclass
from typing import NamedTuple

STUCK_AFTER_SLIPS = 2
STUCK_AFTER_SECONDS = 120


class Place(NamedTuple):
    """A notebook's path, and the id of a step in it."""

    page: str
    step: str


AT_A_TABLE = Place("rooms", "table")  # any page of the shared tables


@dataclass
class Work:
    """Once a step is done, playing it again changes nothing here."""

    tried: bool = False  # or else only looked at
    done: bool = False
    helped: bool = False  # by a hint, or by the reply to a wrong try
    slips: int = 0  # wrong tries
    slips_running: int = 0  # since the last right answer, at a step of several questions
