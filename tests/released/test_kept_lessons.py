"""Places that version 1 kept in each of the course's activities still open, as they were."""

import json
from pathlib import Path

import pytest
from course import activities

from gofish.lessons.activities.review import Review
from gofish.screens.keeping import digest
from gofish.screens.lesson import Lesson

SAMPLES = json.loads((Path(__file__).parent / "kept" / "lessons.json").read_text("utf-8"))


@pytest.mark.parametrize("page", SAMPLES)
def test_a_kept_activity_opens(page):
    made = [Review()] if page == "review" else activities(page)
    screens = {digest(screen.keeper): screen for screen in map(Lesson, made)}
    for sample in SAMPLES[page]:
        screen = screens[sample["kept"]["of"]]
        screen.choose({"serial": 0, "choice": "resume", "text": json.dumps(sample["kept"])})
        scene = screen.state["table"]["scene"]
        assert screen.state["note"] == ""
        assert [seat["cards"] for seat in scene["seats"]] == sample["hands"]
        assert (scene["move"], screen.activity.done) == (sample["move"], sample["done"])
        assert list(screen.activity.choices()) == sample["offers"]
