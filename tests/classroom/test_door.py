"""Who may take which name."""

import pytest
from classroom.school import School, press, words


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path)
    school.door = school.classroom.door
    school.ada, school.bo = school.roster.add_listed(["Ada Byron", "Bo Chen"])
    return school


def say_yes(school, visitor, answer):
    press(school.board, f"claim-{school.door.claim_of(visitor).number}-{answer}")
    return school.door.claim_of(visitor).answer


def test_a_name_can_be_picked_only_while_joining_is_open(school, monkeypatch):
    assert school.door.pick("tablet", 1).pupil is school.ada
    monkeypatch.setattr("gofish.classroom.door.monotonic", lambda: float("inf"))
    with pytest.raises(ValueError, match="can't be picked"):
        school.door.pick("tablet", 2)
    assert school.door.pick("tablet", 1).pupil is school.ada  # its last pupil
    assert school.door.join_as_new("tablet", "Cy").pupil.name == "Cy"
    assert school.door.last_pupil("tablet").name == "Cy"
    assert school.ada.name == "Ada"


def test_a_name_in_use_needs_the_teachers_yes_and_then_leaves_the_other_device(school):
    first = school.door.pick("one", 1)
    assert school.door.pick("two", 1) is None
    assert "Someone says that they are Ada." in words(school.board, "above")
    assert first.is_latest
    assert say_yes(school, "two", 1).pupil is school.ada
    assert not first.is_latest
    assert school.door.claim_of("two") is None


def test_a_typed_claim_is_allowed_refused_or_made_someone_new(school):
    press(school.board, "board-door")
    for visitor, typed in [("one", " bo"), ("two", "Ada"), ("three", "Cy")]:
        school.door.ask_for(visitor, typed)
    assert say_yes(school, "one", 2).pupil is school.bo
    assert say_yes(school, "two", "no") is False
    assert say_yes(school, "three", "new").pupil.name == "Cy"
    assert not school.ada.sittings
