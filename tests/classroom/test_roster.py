"""Pupils' names, and how they stand at a step."""

from xml.etree import ElementTree

import pytest
from recording import entry, gives

from gofish.classroom import pupils, standings
from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import GONE_SECONDS, Place
from gofish.classroom.roster import MOST_PUPILS, Roster
from gofish.classroom.standings import STUCK_AFTER_SECONDS
from gofish.classroom.store import Store
from gofish.engine.seats import read_players
from gofish.records.course import Course, Step
from gofish.render.art.animals import ANIMALS, animal_picture
from gofish.rooms.people import passer_by, read_name

HERE, ELSEWHERE = Place("lesson", "puzzle"), Place("lesson", "other")
WRONG, RIGHT, ON_THE_WAY = {}, {"right": True}, {"right": True, "finishes": False}


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    for module in (pupils, standings):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def classroom():
    return Classroom(Store(), Course())


@pytest.fixture
def pupil(clock, classroom):
    pupil = classroom.roster.add()
    pupil.pages = 1
    return pupil


def stands(pupil, kind="activity"):
    return standings.standing(pupil, HERE.page, Step(HERE.step, {}, kind, HERE.step))


def test_a_full_class_has_no_name_or_picture_twice():
    everyone = Roster(Store())
    pupils = [everyone.add() for _ in range(MOST_PUPILS)]
    assert len({p.name for p in pupils}) == len({p.picture for p in pupils}) == MOST_PUPILS >= 300
    assert all(read_name(p.name) == read_players([p.name, "Other"])[0] for p in pupils)
    with pytest.raises(ValueError, match="holds up to 320"):
        everyone.add()


@pytest.mark.parametrize("animal", ANIMALS)
def test_each_picture_is_a_drawing(animal):
    assert len(ElementTree.fromstring(animal_picture(animal, "red"))) > 2


def test_a_passer_by_keeps_their_name():
    assert passer_by("one").name == passer_by("one").name != passer_by("two").name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Zoe\u0308\n B ", "Zoë B"), ("=1+1", "=1+1"), ("<b>", "<b>"), ("小明", "小明"), (" ", "")],
)
def test_a_typed_name_is_tidied(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    [
        "a" * 21,
        "a\x1b[2J",
        "a\u202eb",
        "\ud800",
        "\u200d",
        "...",
        "\u3164",
        "A\uffa0",
        "Teacher",
        " tEACHER. ",
        "Profe",
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(ValueError, match="name"):
        read_name(typed)


def test_classmates_see_only_a_listed_pupils_first_name():
    everyone = Roster(Store())
    ada, bo = everyone.add_listed(["Ada Byron", "Chen, Bo"])
    assert (ada.name, bo.name, everyone.shown_name(bo)) == ("Ada", "Bo", "Chen, Bo")
    assert [one.name for one in everyone.add_listed(["Bo Chen", "Cy"])] == ["Cy"]
    everyone.rename(ada, "")
    assert ada.name == ada.given_name


@pytest.mark.parametrize(
    ("answers", "standing"),
    [
        ([], "new"),
        ([WRONG], "working"),
        ([WRONG, WRONG], "stuck"),
        ([WRONG, ON_THE_WAY, WRONG], "working"),
        ([RIGHT], "right"),
        ([RIGHT, WRONG, WRONG], "right"),
        ([RIGHT | {"hinted": True}], "helped"),
        ([WRONG, WRONG, RIGHT], "helped"),
    ],
)
def test_how_a_pupil_stands(classroom, pupil, answers, standing):
    gives(classroom, pupil, *(entry(time, **one) for time, one in enumerate(answers)))
    assert stands(pupil) == standing


def test_sitting_still_at_an_activity_is_being_stuck_until_the_next_tap(pupil, clock):
    pupil.arrive(HERE)
    clock[0] += STUCK_AFTER_SECONDS + 1
    pupil.arrive(HERE)  # as after a new connection
    kinds = ("activity", "reading", "game")
    assert [stands(pupil, kind) for kind in kinds] == ["stuck", "working", "working"]
    pupil.arrive(HERE, tapped=True)
    assert stands(pupil) == "working"


def test_a_step_that_was_passed_by_is_not_started(pupil):
    pupil.arrive(HERE)
    pupil.arrive(ELSEWHERE)
    assert (stands(pupil), stands(pupil, "reading")) == ("new", "seen")


def test_moving_between_pages_is_not_being_gone(pupil, clock):
    pupil.arrive(HERE)
    pupil.pages, pupil.seen_at = 0, clock[0]
    clock[0] += GONE_SECONDS - 1
    assert stands(pupil) == "working"
    clock[0] += 1
    assert stands(pupil) == "gone"


@pytest.mark.parametrize("key", entry(1))
@pytest.mark.parametrize("value", [1.5, {}])
def test_a_malformed_answer_changes_nothing(classroom, pupil, key, value):
    gives(classroom, pupil, entry(1) | {key: value})
    assert not pupil.record


def test_only_real_topics_are_kept_and_only_so_many_answers(classroom, pupil, monkeypatch):
    gives(classroom, pupil, entry(1, topics=["made up", [], "skipped"]))
    assert [*pupil.tally.missed] == ["skipped"]
    monkeypatch.setattr("gofish.classroom.ledger.MOST_ANSWERS", 3)
    with pytest.raises(ValueError, match="holds up to 3"):
        gives(classroom, pupil, *map(entry, range(2, 5)))
    assert len(pupil.record) == 1
