"""Our course as a board knows it, and a learner's part in making a record and handing it in."""

import base64
import json
import zlib
from functools import cache
from itertools import groupby
from unittest.mock import patch

from course import FOLDER

from gofish.pages.notebooks import Page
from gofish.pages.outline import course_in
from gofish.records.course import Course
from gofish.screens.outputs import PageCells
from gofish.screens.screen import Screen


@cache
def our_course():
    with patch("gofish.course._host", lambda screen: screen):
        return Course.from_json(course_in(FOLDER).to_json())


def screens(path):
    """A page's new screens, by their cells' ids."""
    cells, made = PageCells(), {}
    with patch("gofish.course._host", lambda screen: screen):
        for cell in Page(FOLDER, path).notebook.cells:
            outputs = cells.run(cell.source) if cell.cell_type == "code" else []
            if kept := [one for one in outputs if isinstance(one, Screen) and one.keeper]:
                made[cell.id] = kept[-1]
    return made


def handed_in(learner, name, entries, title="Homework"):
    """The text that web/work/hand-in.js writes."""
    runs, time = [], 0
    for place, some in groupby(entries, lambda one: (one["page"], one["cell"], one["activity"])):
        tries = []
        for one in some:
            tries.append([one["time"] - time, one["item"], one["option"], int(one["hinted"])])
            time = one["time"]
        runs.append([*place, tries])
    return packed([learner, name, title, runs])


def packed(fields):
    data = zlib.compress(json.dumps(fields, separators=(",", ":")).encode())
    return "hand-in=1." + base64.urlsafe_b64encode(data).decode().rstrip("=")


def entry(time, topic="", right=False, **more):
    """An answer as a page keeps it. With a topic, it is to a review's question on that."""
    blank = {"page": "lesson", "cell": "puzzle", "activity": "", "item": topic, "option": "x"}
    marks = {"hinted": False, "right": right, "topics": [topic], "finishes": bool(right)}
    return {"time": time, **blank, **marks, **more}


def gives(classroom, pupil, *entries):
    sitting = pupil.latest or classroom.roster.ledger.sit(pupil, None)
    classroom.count(sitting, entries)


def first_answers(path, option, time=1):
    """That option at a page's first activity, with a claim that the board must not believe."""
    id, activity = next(iter(our_course().pages[path].activities.items()))
    return [entry(time, page=path, cell=activity.cell, activity=id, option=option, right=True)]
