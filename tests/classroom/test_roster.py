"""Pupils' names, the counting of their reports, and how they stand at a step."""

from random import Random
from xml.etree import ElementTree

import pytest
from classroom.reporting import report
from gofish.classroom.work import STUCK_AFTER_SECONDS, Place

from gofish.classroom import reports, roster, standings
from gofish.classroom.roster import GONE_SECONDS, MOST_PUPILS, Roster
from gofish.engine.seats import read_players
from gofish.pages.outline import Outlined
from gofish.render.art.animals import ANIMALS, animal_picture
from gofish.rooms.people import passer_by, read_name

HERE, ELSEWHERE = Place("lesson", "puzzle"), Place("lesson", "other")
WRONG = {"slipped": True, "marks": [["hand-over", False]]}


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    for module in (reports, roster, standings):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def pupil(clock):
    pupil = Roster().enrol("someone")
    pupil.pages = 1
    return pupil


def tell(pupil, *changes):
    for change in changes:
        number = pupil.counted.get("one", 0) + 1
        reports.count(pupil, report(number, *HERE) | change, HERE.__eq__)


def stands(pupil, kind="activity"):
    return standings.standing(pupil, HERE.page, Outlined(HERE.step, kind=kind))


def test_a_full_class_has_no_name_or_picture_twice(clock):
    everyone = Roster()
    pupils = [everyone.enrol(str(n)) for n in range(MOST_PUPILS)]
    assert len({p.name for p in pupils}) == len({p.picture for p in pupils}) == MOST_PUPILS >= 300
    assert all(read_name(p.name) == read_players([p.name, "Other"])[0] for p in pupils)
    assert everyone.enrol("7") is pupils[7]
    assert everyone.enrol("late") is None

    tell(pupils[0], {"done": True})
    clock[0] += GONE_SECONDS
    assert everyone.enrol("late").name == pupils[1].name  # who came, did nothing, and went
    assert everyone.pupils[:2] == [pupils[0], pupils[2]]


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


@pytest.mark.parametrize("typed", ["a" * 21, "a\x1b[2J", "a\u202eb", "\ud800", "\u200d", "..."])
def test_a_name_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(ValueError, match="name"):
        read_name(typed)


def test_the_teacher_has_the_last_word_on_a_name():
    everyone = Roster()
    pupil = everyone.enrol("someone")
    everyone.rename(pupil, "Silly")
    everyone.rename(pupil, "", by_teacher=True)
    with pytest.raises(ValueError, match="Your teacher chose"):
        everyone.rename(pupil, "Silly")
    assert pupil.name == pupil.given_name


@pytest.mark.parametrize(
    ("changes", "standing"),
    [
        ([], "new"),
        ([WRONG], "working"),
        ([WRONG, WRONG], "stuck"),
        ([WRONG, {"marks": [["skipped", True]]}, WRONG], "working"),
        ([{"done": True}], "right"),
        ([{"done": True}, WRONG, WRONG], "right"),
        ([{"helped": True}, {"done": True}], "helped"),
        ([WRONG, WRONG, {"done": True, "load": "a fresh tab"}], "helped"),
    ],
)
def test_how_a_pupil_stands(pupil, changes, standing):
    tell(pupil, *({"topics": ["draw-one", "made up"]} | change for change in changes))
    assert stands(pupil) == standing
    assert pupil.first_time == ({"draw-one"} if standing == "right" else set())


def test_sitting_still_at_an_activity_is_being_stuck_until_the_next_tap(pupil, clock):
    reports.arrive(pupil, HERE)
    clock[0] += STUCK_AFTER_SECONDS + 1
    reports.arrive(pupil, HERE)  # as after a new connection
    kinds = ("activity", "reading", "game")
    assert [stands(pupil, kind) for kind in kinds] == ["stuck", "working", "working"]
    reports.arrive(pupil, HERE, tapped=True)
    assert stands(pupil) == "working"


def test_a_step_that_was_passed_by_is_not_started(pupil):
    reports.arrive(pupil, HERE)
    reports.arrive(pupil, ELSEWHERE)
    assert (stands(pupil), stands(pupil, "reading")) == ("new", "seen")


def test_moving_between_pages_is_not_being_gone(pupil, clock):
    reports.arrive(pupil, HERE)
    pupil.pages = 0
    clock[0] += GONE_SECONDS - 1
    assert stands(pupil) == "working"
    clock[0] += 1
    assert stands(pupil) == "gone"


@pytest.mark.parametrize("seed", range(20))
def test_reports_count_once_however_often_two_tabs_send_them_again(pupil, seed):
    rng, sent = Random(seed), {"one": 0, "two": 0}
    for _ in range(30):
        load = rng.choice(list(sent))
        first = rng.randint(1, sent[load] + 1)  # the oldest that it has not heard back about
        sent[load] += rng.randint(0, 2)
        for number in range(first, sent[load] + 1):
            reports.count(pupil, report(number, *HERE, load, **WRONG), HERE.__eq__)
    assert len(pupil.marks) == pupil.work[HERE].slips == sum(sent.values())


@pytest.mark.parametrize("key", report(1, *HERE))
@pytest.mark.parametrize("value", [None, 1.5, {}, "x" * 50])
def test_a_malformed_report_changes_nothing(pupil, key, value):
    tell(pupil, WRONG | {key: value})
    assert not pupil.marks
    assert not pupil.work


def test_only_real_topics_are_kept_and_only_so_many(pupil):
    tell(pupil, {"marks": [["made up", False], [[], True], ["skipped", 1], 7], "topics": [[]]})
    assert not pupil.marks
    for load in range(reports.MOST_LOADS + 10):
        tell(pupil, {"load": str(load), "marks": [["skipped", False]] * 11})
    assert (len(pupil.marks), len(pupil.counted)) == (reports.MOST_MARKS, reports.MOST_LOADS)
