"""The course's notebooks, and the activities in them, for tests to read and play."""

import json
from pathlib import Path
from unittest.mock import patch

FOLDER = Path(__file__).parents[1] / "notebooks"
PAGES = sorted(
    path.relative_to(FOLDER).with_suffix("").as_posix()
    for path in FOLDER.glob("**/[!.]*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)
LESSONS = [
    page
    for page in PAGES
    if page[:2] in ("01", "02", "03", "04", "05", "06") and page != "06-referee"
]
WITH_ACTIVITIES = ["00-start", *LESSONS, "06-referee", "07-play", "more/big-table"]


def cells(page):
    """Each cell, with its source as one text and `lab_only` filled in."""
    notebook = json.loads((FOLDER / f"{page}.ipynb").read_text(encoding="utf-8"))
    return [
        {
            **cell,
            "source": "".join(cell["source"]),
            "lab_only": "lab-only" in cell["metadata"].get("tags", []),
        }
        for cell in notebook["cells"]
    ]


def activities(page):
    """Runs the cells that the app runs, and gives the activities that they made."""
    made, names = [], {}
    with patch("gofish.course.Lesson", made.append), patch("gofish.course._host"):
        for cell in cells(page):
            if cell["cell_type"] == "code" and not cell["lab_only"]:
                exec(cell["source"], names)
    return [activity for activity in made if not activity.idle]


def offers(thing):
    """The labels of what can be chosen at the table, or as an answer beside it."""
    answers = thing.notice().answers if hasattr(thing, "notice") else ()
    return [choice.label for choice in (*thing.spec().choices, *answers)]


def press(thing, *labels):
    """Makes these choices in an activity or a match."""
    for label in labels:
        choices = thing.choices().values() if hasattr(thing, "notice") else thing.spec().choices
        {choice.label: choice for choice in choices}[label].action()


def feedback(activity):
    """Everything that the learner is told now, but for hints and their own answer said back."""
    notes = [note.text for note in activity.notice().notes if not note.text.startswith("You said")]
    notes = [note for note in notes if note not in getattr(activity, "hints", ())]
    return " ".join([activity.spec().refusal, *notes]).strip()
