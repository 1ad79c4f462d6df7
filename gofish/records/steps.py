"""A step of a page, for someone who is not looking at it."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Outlined:
    id: str
    title: str = ""
    kind: Literal["reading", "activity", "review", "game"] = "reading"
