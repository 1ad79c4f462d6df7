"""Saved classes, hand-ins and JupyterLab's file, version 1. Add samples, but never edit one."""

import shutil
from pathlib import Path

from classroom.school import School, words

from gofish.classroom.opening import open_file
from gofish.hosts.jupyter.work import change_work, read_work

KEPT = Path(__file__).parent / "kept"


def test_a_saved_class_opens_whole(tmp_path):
    shutil.copy(KEPT / "class Owls.sqlite", tmp_path)
    school = School(tmp_path)
    bo, [room] = school.pupils[0], school.teaching.rooms
    names = [school.roster.shown_name(pupil) for pupil in school.pupils]
    assert (school.classes.name, school.classroom.code) == ("Owls", "djkjxc")
    assert (names[0], len(names), names[2]) == ("Bo Chen", 3, "Ada")
    assert bo.tally.missed["cards-each"].label["en"] == "17"
    assert len(school.classroom.seat(bo.latest)["places"]) == 2
    assert (room.code, room.play.save()[1:]) == ("93fv", ("3-1", True))
    assert "You said: " in words(school.teaching.screen_for(bo))


def test_a_hand_in_is_marked(tmp_path):
    school = School(tmp_path)
    open_file(school.classes, "hand-ins", "", (KEPT / "hand-in.txt").read_bytes())
    assert "1 chose “17”." in words(school.board)


def test_jupyterlabs_file_opens_and_one_that_is_damaged_is_set_aside(tmp_path):
    file = Path(shutil.copy(KEPT / "lab-work.json", tmp_path))
    change_work(file, {"new": "text", "gofish:/:last": None})
    assert len(read_work(file)) == 5
    assert "Ada" in read_work(file)["gofish:/:learner.0123456789abcdef"]
    file.write_bytes(damaged := file.read_bytes()[:-3])
    change_work(file, {"new": "text"})
    assert (tmp_path / "gofish-work-unread-1.json").read_bytes() == damaged
