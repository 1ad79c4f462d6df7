"""An activity's kept place: it comes back as it was, or starts afresh and says so."""

import json
from copy import deepcopy
from random import Random

import pytest
from choosing import choose
from course import WITH_ACTIVITIES, activities

from gofish import arrange
from gofish.course import puzzle, referee, review
from gofish.screens.keeping import DAMAGED, EDITED
from gofish.screens.lesson import Lesson


def shown(screen):
    table = {
        key: screen.state["table"][key] for key in ("scene", "log", "prompt", "problem", "choices")
    }
    return table, screen.state["beside"], screen.state["kept"]


def wander(make, steps, first=(), stride=1):
    """Each step is so many choices, after which a new screen and an open one both resume."""
    screen, follower, rng = make(), make(), Random(0)
    for choice in first:
        choose(screen, *choice)
    for _ in range(steps):
        if not screen.activity.choices():
            break
        for _ in range(stride):
            choose(screen, rng.choice(list(screen.activity.choices())))
        again = choose(make(), "resume", screen.state["kept"])
        assert shown(again) == shown(screen)
        assert again.state["table"]["steps"] == again.state["answers"] == []
        assert shown(choose(follower, "resume", screen.state["kept"])) == shown(screen)


@pytest.mark.parametrize("page", WITH_ACTIVITIES)
def test_every_activity_comes_back_as_it_was_left(page):
    for activity in activities(page):
        wander(lambda activity=activity: Lesson(deepcopy(activity)), 8)


def test_so_do_the_referee_and_the_review_whose_positions_are_shuffled():
    wander(lambda: referee().screen, 12, stride=5)
    wander(lambda: review().screen, 20, [("missed", "which-book,skipped,sure-catch")])
    untouched = referee().screen
    assert shown(choose(referee().screen, "resume", untouched.state["kept"])) == shown(untouched)


def catching(you="7S KD", **more):
    return puzzle(
        arrange({"You": you, "Computer": "7H 2D"}), "Make a catch", peek="Computer", **more
    ).screen


KEPT = json.loads(choose(catching(), "ask-7").state["kept"])


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "null",
        "[" * 19_000,
        json.dumps(KEPT | {"version": 2}),
        json.dumps(KEPT | {"choices": ["ask-7", "ask-A"]}),
        json.dumps(KEPT | {"choices": [7]}),
        json.dumps(KEPT | {"choices": ["ask-7", "again"] * 3000}),
    ],
    ids=range(7),
)
def test_a_damaged_or_oversized_place_starts_afresh_with_a_note(text):
    screen = choose(catching(), "resume", text)
    assert (screen.state["note"], shown(screen)) == (DAMAGED, shown(catching()))
    assert choose(screen, "ask-7").state["note"] == ""
    assert screen.activity.done


@pytest.mark.parametrize("edit", [{"you": "7S QD"}, {"tempt": "draw"}, {"hints": "Look."}])
def test_an_edited_activity_starts_afresh_with_a_note(edit):
    screen = choose(catching(**edit), "resume", json.dumps(KEPT))
    assert (screen.state["note"], screen.activity.done) == (EDITED, False)
