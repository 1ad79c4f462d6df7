"""The steps that a class can be at. A host supplies them."""

from abc import ABC, abstractmethod

from gofish.classroom.work import Place
from gofish.records.steps import Outlined


class Outlines(ABC):
    @property
    @abstractmethod
    def steps(self) -> dict[str, list[Outlined]]:
        """Each page's, with their titles in the language being spoken."""

    @abstractmethod
    def label(self, path: str) -> str:
        """A page's name, in a word or two."""

    @abstractmethod
    def in_order(self, visited: set[str]) -> list[str]:
        """The numbered pages, and then any others that are among the `visited`."""

    def step(self, place: Place | None) -> Outlined | None:
        steps = self.steps.get(place.page, []) if place else []
        return next((step for step in steps if place and step.id == place.step), None)
