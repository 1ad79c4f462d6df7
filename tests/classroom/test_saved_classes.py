"""What a class keeps through a kill, what it really erases, and files that can't be used."""

import os
import sqlite3

import pytest
from classroom.school import School, press, words
from recording import entry, first_answers, gives

from gofish.classroom.classes import Classes
from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import AT_A_TABLE
from gofish.classroom.results import games_finished
from gofish.classroom.standings import standing
from gofish.classroom.store import Store, StoreError
from gofish.records.course import Course
from gofish.rooms.visit import Visit


@pytest.fixture
def school(tmp_path):
    clock = [0.0]
    school = School(tmp_path, 2, now=lambda: clock[0])
    school.clock = clock
    return school


def on_disk(school):
    return b"".join(file.read_bytes() for file in school.classes.folder.iterdir())


def play_on(room, asks=1000):
    for _ in range(asks):
        session = room.play.session
        if move := session.unanswered:
            session.answer(move.asked.target, move.caught)
        elif not session.game.is_over:
            session.ask(session.game.turn, session.game.legal_asks()[session.progress[0] % -2])
        room.settle()


def test_a_kill_loses_no_name_result_code_pause_question_or_pair_game(school):
    (ada, _), teaching = school.pupils, school.teaching
    school.roster.rename(ada, "Ada Byron")
    school.answers(ada, ("draw-one", False))
    teaching.seating.seat_class(2)
    [room] = teaching.rooms
    play_on(room, 5)
    school.roster.pause(True)
    teaching.ask("skipped")
    press(teaching.screen_for(ada), "answer-0")

    again = school.restarted()
    [same], ada = again.teaching.seating.tables, again.pupils[0]
    assert (again.classroom.code, ada.full_name) == (school.classroom.code, "Ada Byron")
    assert [*ada.tally.missed] == ["draw-one"]
    assert (same.code, same.play.names) == (room.code, room.play.names)
    assert same.play.session.game.events == room.play.session.game.events
    assert same.play.session.progress == room.play.session.progress
    assert "You said: " in words(again.teaching.screen_for(ada))
    press(again.board, "done")
    assert (again.roster.paused, same.paused, len(ada.record)) == (True, True, 2)


def test_a_finished_pair_game_stays_finished_and_counts_once(school):
    school.teaching.seating.seat_class(2)
    play_on(*school.teaching.rooms)
    school.teaching.sweep()
    again = school.restarted()
    assert not len(again.teaching.rooms)
    for pupil in again.pupils:
        assert standing(pupil, "rooms", again.classroom.step(AT_A_TABLE)) == "finished"
        assert games_finished(pupil, again.classroom.pages) == 1


def test_a_pupil_who_leaves_a_table_is_waited_for(school):
    (ada, bo), seating = school.pupils, school.teaching.seating
    seating.seat_class(2)
    page = type("Page", (), dict.fromkeys(["show_screen", "refresh"], lambda *_, **__: None))()
    Visit(room := seating.tables[0], page, bo)
    assert seating.waited_for(ada) is None
    school.clock[0] += 11
    assert (seating.waited_for(ada), seating.waited_for(bo)) == ((room, bo), None)


def test_a_merged_pupil_keeps_their_seat(school):
    school.teaching.seating.seat_class(2)
    [ada] = school.roster.add_listed(["Ada"])
    press(school.board, "board-pupil-1", f"board-same-1={ada.id}", "board-merge-1")
    assert school.teaching.rooms.tables_of(ada)


@pytest.mark.skipif(os.name == "nt", reason="Windows gives each user's data folder to them alone")
def test_only_the_teacher_can_read_the_files(tmp_path):
    school = School(tmp_path / "new", 1)
    for file in (school.classes.folder, *school.classes.folder.iterdir()):
        assert file.stat().st_mode & 0o077 == 0, file


def test_a_removal_erases_and_an_old_copy_cannot_bring_it_back_but_undo_can(school):
    ada = school.pupils[0]
    school.roster.rename(ada, "Xanthippe")
    work = {"answers": [entry(1, option="zebra")], "places": {"last": [1, "quokka"]}}
    work["sitting"] = school.roster.ledger.sit(ada, "tablet").id
    school.classroom.take(work)
    secrets = b"Xanthippe", b"zebra", b"quokka"
    assert all(one in on_disk(school) for one in secrets)
    press(school.board, "board-pupil-1", "board-ask-1", "board-remove-1")
    school.classroom.take(work)
    assert not any(one in on_disk(school) for one in secrets)
    press(school.board, "tab-class", "undo-1")
    assert school.roster.ledger.sitting_of("tablet") is None  # They say again who they are.
    again = school.restarted()
    assert again.classroom.seat(again.pupils[0].latest)["places"] == {"last": (1, "quokka")}
    assert len(again.pupils[0].record) == 1


def test_classes_are_made_renamed_switched_and_deleted(school):
    classes, name = school.classes, '4/B: "Zoë" <con>.'
    school.roster.rename(school.pupils[0], "Xanthippe")
    press(school.board, "tab-class", "class-rename", f"class-name={name}")
    school.answers(school.pupils[0], ("skipped", False))
    press(school.board, "class-make", f"class-name={name.upper()}")
    assert "already a class" in school.board.state["beside"]["problem"]
    press(school.board, "class-name=Owls")
    assert (classes.names, classes.current.roster.pupils) == ([name, "Owls"], [])

    again = school.restarted()
    assert again.classes.name == "Owls"
    press(again.board, "tab-class", f"class={name}")
    assert again.classes.current.roster.pupils[0].record
    again.classes.delete()
    assert (again.classes.names, again.classes.name) == (["Owls"], "Owls")
    assert b"Xanthippe" not in on_disk(again)
    again.classes.delete()
    assert again.classes.names == ["My class"]


def test_a_second_app_is_kept_out_of_an_open_class_but_can_have_another(school):
    with pytest.raises(StoreError, match="Another Go Fish"):
        Classes(school.classes.folder)
    assert Classes(school.classes.folder, name="Other").names == ["My class", "Other"]
    school.answers(school.pupils[0], ("skipped", False))


@pytest.mark.parametrize("damage", ["cut", "scribbled", "newer", "other"])
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(school, damage):
    file = school.classes.file("My class")
    school.classroom.store.close()
    content = file.read_bytes()
    if damage in ("cut", "scribbled"):
        file.write_bytes(content[:5000] if damage == "cut" else b"?" * 50 + content[50:])
    else:
        change = "PRAGMA user_version = 2" if damage == "newer" else "DROP TABLE pupils"
        sqlite3.connect(file, isolation_level=None).execute(change).connection.close()
    before = file.read_bytes()
    again = School(file.parent, 1)
    assert f"My class: This class{' was saved by a newer' * (damage == 'newer')}" in words(
        again.board, "above"
    )
    assert (again.classes.name, file.read_bytes()) == ("My class (2)", before)


def test_a_full_disk_is_said_and_counts_nothing_until_there_is_room(school):
    store, ada = school.classroom.store, school.pupils[0]
    school.answers(ada, ("skipped", False))
    many = [entry(time, option="x" * 150) for time in range(100)]
    store.read("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError):
        gives(school.classroom, ada, *many)
    assert ("The disk is full" in words(school.board, "above"), len(ada.record)) == (True, 1)
    store.read("PRAGMA max_page_count = 10000")
    gives(school.classroom, ada, *many)
    assert "The disk is full" not in words(school.board, "above")
    assert len(school.restarted().pupils[0].record) == 101


def test_an_answer_that_came_before_the_course_gets_its_words_later(school):
    early = Classroom(Store(), Course())
    [wrong] = first_answers("02-ask.ipynb", "1")
    gives(early, pupil := early.roster.add(), wrong | {"right": False})
    early.teach(school.classroom.course)
    assert [mark.label["en"] for mark in pupil.record.values()] == ["One"]
