"""Pupils, tabs, shared tablets, restarts and hand-ins in any order, against a plain tally."""

import csv
import io
from collections import defaultdict
from random import Random

import pytest
from recording import handed_in, our_course

from gofish.classroom.classroom import Classroom
from gofish.classroom.hand_ins import take_hand_in
from gofish.classroom.results import results
from gofish.classroom.store import Store
from gofish.lessons.quiz import LESSONS, review_item
from gofish.lessons.topics import TOPICS
from gofish.records.hand_in import read_hand_in
from gofish.spreadsheet import csv_bytes

NAMES = ["Ada Byron", "Bo Chen", "Cy Diaz", "Di Evans"]
PAGE = "03-go-fish.ipynb"


class School:
    """`did` is what each child really did. The class hears of it late, twice, or out of order."""

    def __init__(self, path, rng):
        self.path, self.rng, self.clock = path, rng, 0
        self.did, self.at_home = defaultdict(list), defaultdict(list)
        self.seated, self.tabs = {}, defaultdict(list)  # by tablet, and by tablet and tab
        self.start()
        self.room.roster.add_listed(NAMES)

    def start(self):
        self.room = Classroom(Store(self.path), our_course())
        self.ledger = self.room.roster.ledger

    def restart(self):
        self.room.store.close()
        self.start()

    def row(self, name):
        [pupil] = self.room.roster.called(name)
        return pupil

    def answer(self, name):
        rng, activities = self.rng, our_course().pages[PAGE].activities
        digest = rng.choice(sorted(activities))
        activity, item = activities[digest], ""
        if activity.makes_questions:
            made = review_item(rng.randrange(99), 1, rng.choice(["draw-one", "lucky-fish"]))
            option = rng.choice(made.prediction.options)
            item, option, mark = made.id, option.id, made.mark(option)
        else:
            option, mark = rng.choice(sorted(activity.key.items()))
        self.clock += 1
        entry = {"time": self.clock, "page": PAGE, "cell": activity.cell, "activity": digest}
        entry |= {"item": item, "option": option, "hinted": rng.random() < 0.2}
        self.did[name].append(entry | {"right": mark.right, "topics": mark.topics})
        return entry | {"right": True, "topics": [], "finishes": True}  # which is not believed

    def send(self, tablet, tab, is_heard=True):
        if waiting := self.tabs[tablet, tab]:
            self.room.count(self.ledger.sitting_of(tablet), self.rng.sample(waiting, len(waiting)))
            del waiting[: len(waiting) * is_heard]

    def send_all(self, tablet):
        for tab in (0, 1):
            self.send(tablet, tab)

    def join(self, tablet, name):
        """A child may pick another's name, or none, and then the teacher puts it right."""
        self.send_all(tablet)
        self.seated[tablet], roster, slip = name, self.room.roster, self.rng.random()
        picked = roster.add() if slip < 0.2 else self.row(self.rng.choice(NAMES))
        sitting = self.ledger.sit(picked if slip < 0.4 else self.row(name), tablet)
        self.tabs[tablet, 0].append(self.answer(name))
        self.send(tablet, 0, is_heard=False)
        if slip < 0.2:
            roster.merge(picked, self.row(name))
        elif slip < 0.4:
            self.ledger.move(sitting, self.row(name))

    def hand_in(self, name, count=None):
        text = handed_in(f"home-{name}", name.upper(), self.at_home[name][:count])
        take_hand_in(self.room, read_hand_in(text))

    def go_on(self):
        rng = self.rng
        name, tablet, tab = rng.choice(NAMES), rng.choice("xyz"), rng.randrange(2)
        match rng.choice(["join", *["answer"] * 4, "send", "home", "hand in", "restart", "undo"]):
            case "join":
                self.join(tablet, name)
            case "answer" if tablet in self.seated:
                self.tabs[tablet, tab].append(self.answer(self.seated[tablet]))
            case "send":
                self.send(tablet, tab, is_heard=rng.random() < 0.5)
            case "home":
                self.at_home[name].append(self.answer(name))
            case "hand in":
                self.hand_in(name, rng.randrange(len(self.at_home[name]) + 1))
            case "restart":
                self.restart()
            case "undo" if name not in self.seated.values():
                self.room.roster.remove(pupil := self.row(name))
                self.room.roster.bring_back(pupil)


def plain_tally(entries):
    """Each topic's last word: a wrong answer, or a right one with new cards and no hint."""
    last = {}
    for entry in entries:
        if not entry["right"] or (entry["item"] and not entry["hinted"]):
            last |= dict.fromkeys(entry["topics"], entry["right"])
    return {topic for topic, right in last.items() if not right}


@pytest.mark.parametrize("seed", range(4))
def test_the_results_are_what_each_pupil_did(seed, tmp_path):
    school = School(tmp_path / "class.sqlite", Random(seed))
    for _ in range(120):
        school.go_on()
    for tablet in school.seated:
        school.send_all(tablet)
    for name in NAMES:
        school.hand_in(name)
    before = csv_bytes(results(school.room))
    school.restart()
    assert csv_bytes(results(school.room)) == before

    rows = list(csv.DictReader(io.StringIO(before.decode("utf-8-sig"))))
    assert [row["Pupil"] for row in rows] == NAMES
    for name, row in zip(NAMES, rows, strict=True):
        record, missed = school.row(name).record, plain_tally(school.did[name])
        assert sorted((one.time, one.option, record[one].right) for one in record) == [
            (one["time"], one["option"], one["right"]) for one in school.did[name]
        ]
        for rule, lesson in LESSONS.items():
            wrong = sum(TOPICS[topic].rule == rule for topic in missed)
            assert int(row[f"{lesson.name}: wrong"]) == wrong
            assert (row[lesson.name] == "needs work") == (wrong > 0)
    school.room.store.close()
