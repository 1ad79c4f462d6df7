"""What a record adds up to. web/work/tally.js does the part that a learner's own page shows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gofish.records.answers import TICK, Answer, Record
from gofish.table.marks import DONE, Mark
from gofish.table.matching import read_tried


class Cell(NamedTuple):
    """Where an activity is."""

    page: str
    cell: str


@dataclass
class Work:
    """At one activity, up to when it was first done."""

    done: bool = False
    helped: bool = False  # by a hint, or by the reply to a wrong try
    wrong: list[Mark] = field(default_factory=list)
    wrong_in_a_row: int = 0
    solved: bool = False  # whether a right answer has been given


class Tally:
    """A topic is `missed` from a wrong answer until a right one, unaided and with new cards."""

    def __init__(self, record: Record) -> None:
        self.work: dict[Cell, Work] = {}
        self.missed: dict[str, Mark] = {}  # with the last wrong answer, and the oldest first
        self.put_right: set[str] = set()
        self.right: set[str] = set()  # topics got right unaided, and not missed since
        self.ticks: set[str] = set()  # pages that say they are finished
        self.ends: list[Answer] = []  # each time that a game, or the like, was played to its end
        self.unmarked: list[Answer] = []
        self.matched = 0  # right matches, with a deck
        self.confused: list[tuple[str, str]] = []  # each wrong one: the face, and what was picked
        for answer in sorted(record):
            if (mark := record[answer]) is None:
                self.unmarked.append(answer)
            elif answer.option == TICK and not answer.cell:
                self.ticks.add(answer.page)
            elif tried := read_tried(answer.item, answer.option):
                self.work.setdefault(Cell(answer.page, answer.cell), Work())
                self.matched += tried.is_right
                self.confused += [] if tried.is_right else [tried[:2]]
            else:
                self._count(answer, mark)

    def _count(self, answer: Answer, mark: Mark) -> None:
        # A cell's second output is called "id.2", and belongs to the same step.
        place = Cell(answer.page, answer.cell.partition(".")[0])
        work = self.work.get(place) or self.work.setdefault(place, Work())
        if not work.done:
            work.helped |= answer.hinted or mark.right is False
            work.wrong += [mark] if mark.right is False else []
            work.wrong_in_a_row = work.wrong_in_a_row + 1 if mark.right is False else 0
            work.done = mark.finishes
        work.solved |= mark.right is True
        if answer.option == DONE and mark.right is None:
            self.ends.append(answer)
        for topic in mark.topics:
            if mark.right is False:
                self._miss(topic, mark)
            elif mark.right and not answer.hinted and answer.item:
                self._put_right(topic)
            elif mark.right and not work.helped and topic not in self.missed:
                self.right.add(topic)

    def _miss(self, topic: str, mark: Mark) -> None:
        self.missed.pop(topic, None)
        self.missed[topic] = mark
        self.right.discard(topic)
        self.put_right.discard(topic)

    def _put_right(self, topic: str) -> None:
        if self.missed.pop(topic, None):
            self.put_right.add(topic)
        self.right.add(topic)
