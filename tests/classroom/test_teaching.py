"""The teacher's side of a class, with no server: reteaching, the question, tables and results."""

import csv
import io
import json
from random import Random

import pytest
from gofish.classroom.teaching_panel import TeachingPanel
from markupsafe import Markup

from gofish.classroom.projector import example_screen, question_screen
from gofish.classroom.results import results
from gofish.classroom.roster import Roster
from gofish.classroom.seating import groups
from gofish.classroom.teaching import Teaching
from gofish.lessons.topics import TOPICS
from gofish.rooms.registry import Rooms
from gofish.screens.screen import Screen
from gofish.spreadsheet import csv_bytes


def a_class(size, seed=0):
    teaching = Teaching(Roster(), Rooms(), Random(seed))
    pupils = [teaching.roster.enrol(f"id{number}") for number in range(size)]
    for pupil in pupils:
        pupil.pages = 1
    return teaching, pupils, Screen(beside=TeachingPanel(teaching, "/"))


def go_home(pupil):
    pupil.pages, pupil.seen_at = 0, float("-inf")


def press(screen, *choices):
    for choice in choices:
        screen.redraw()
        assert any(choice in part.actions for part in screen.parts), choice
        assert screen.choose({"serial": screen.state["serial"], "choice": choice})


def words(screen):
    screen.redraw()
    return Markup(screen.state["beside"]["html"].replace("<", " <")).striptags()


def answer(teaching, pupil, right):
    options = teaching.question.options
    place = next(n for n, option in enumerate(options) if option.right == right)
    press(teaching.screen_for(pupil), f"answer-{place}")


def test_beliefs_are_ranked_by_who_still_holds_them():
    teaching, pupils, board = a_class(28)
    assert "Nothing to reteach yet" in words(board)
    for pupil in pupils[:11]:
        pupil.marks += [("book-no-turn", False)] * 2
    for pupil in pupils[9:]:
        pupil.marks.append(("book-no-turn", True))
    for pupil in pupils[:3]:
        pupil.marks += [("draw-one", False), ("draw-one", True), ("draw-one", False)]
        pupil.marks += [("who-first", False), ("who-first", True), ("no-such-topic", False)]
    said = words(board)
    order = [
        "9 of 28 think that any book earns another turn. 2 more had it wrong, and have put it",
        "Say: A book earns a point",
        "3 of 28 think that you fish until you match",
        "Who asks first: put right by everyone who had it wrong (3).",
    ]
    assert sorted(order, key=said.index) == order
    press(board, "position-book-no-turn")
    assert teaching.shown.topic == "book-no-turn"
    assert teaching.screen_for(pupils[0]) is None
    assert "The projector page is not open." in words(board)


def test_names_stay_text_and_can_be_hidden():
    teaching, (ada, _), board = a_class(2)
    teaching.roster.rename(ada, "<b>Ada")
    ada.marks.append(("draw-one", False))
    press(board, "tab-tables", "pairs")
    for tab in ("tab-tables", "tab-reteach"):
        teaching.roster.hides_names = False
        press(board, tab)
        assert "&lt;b&gt;Ada" in board.state["beside"]["html"]
        teaching.roster.hides_names = True
        assert "Ada" not in words(board)
        assert "Pupil 1" in words(board)


@pytest.mark.parametrize("topic", TOPICS)
def test_nothing_of_the_answer_is_sent_before_the_reveal(topic):
    teaching, (ada, bo, cy), board = a_class(3)
    teaching.ask(topic)
    question = teaching.question
    screens = [teaching.screen_for(pupil) for pupil in (ada, bo, cy)]
    projector = question_screen(teaching, question)
    sent = [json.dumps(screen.state) for screen in screens]
    answer(teaching, ada, True)
    answer(teaching, bo, False)
    for screen in (*screens, projector, board):
        screen.redraw()
        sent.append(json.dumps(screen.state))
    for text in sent:
        for option in question.options:
            assert json.dumps(str(Markup.escape(option.reply)))[1:-1] not in text
        assert "data-right" not in text
    # One who is right and one who is wrong are told apart by their own words, and no more.
    first, second = (
        json.dumps(screen.state).replace(
            json.dumps(f"You said: {Markup.escape(question.answers[pupil.id].label)}")[1:-1], ""
        )
        for screen, pupil in zip(screens, (ada, bo), strict=False)
    )
    assert first == second
    assert ada.marks == bo.marks == []
    before = screens[2].state["table"]
    assert not before["result"]
    assert not any(card for seat in before["scene"]["seats"][1:] for card in seat["cards"])

    press(projector, "next")
    assert projector.state["table"]["steps"]
    assert projector.state["beside"]["html"].count("data-right") == 1
    assert "Not this time." in words(screens[1])
    assert screens[1].state["marks"] == bo.marks
    assert screens[1].state["table"]["steps"] == projector.state["table"]["steps"]
    assert f"Right! {question.right.reply}" in words(screens[0])
    assert f"The answer: {question.right.label}." in words(screens[2])
    assert (ada.marks, [right for _, right in bo.marks], cy.marks) == ([(topic, True)], [False], [])


def test_each_pupil_answers_once_and_each_answer_counts_once():
    teaching, (ada, bo, cy, di), board = a_class(4)
    go_home(di)
    press(board, "tab-ask")
    board.choose({"serial": board.state["serial"], "choice": "topic", "text": "book-no-turn"})
    press(board, "ask-book-no-turn")
    question = teaching.question
    answer(teaching, ada, False)
    question.answer(ada.id, question.right)
    assert "You said: You." in words(teaching.screen_for(ada))
    assert "1 of 3 has answered." in words(board)
    answer(teaching, bo, True)
    teaching.roster.remove(bo.id)
    assert "The computer 0" in words(board)
    press(board, "reveal")
    question.answer(cy.id, question.right)
    press(board, "done")
    assert (ada.marks, cy.marks) == ([("book-no-turn", False)], [])
    assert teaching.screen_for(ada) is None
    teaching.ask("book-no-turn")
    answer(teaching, ada, True)
    press(board, "done", "tab-reteach")  # with no reveal
    assert "put right by everyone who had it wrong (1)" in words(board)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_position_is_played_out_and_back_with_next_and_back(topic):
    teaching, _, _ = a_class(0)
    teaching.show_position(topic)
    projector = example_screen(teaching, teaching.shown)
    scenes, steps = [projector.state["table"]["scene"]], []
    while "next" in projector.table.actions:
        assert 'class="good"' not in projector.state["beside"]["html"]
        press(projector, "next")
        scenes.append(projector.state["table"]["scene"])
        steps += projector.state["table"]["steps"]
    assert steps
    assert 'class="good"' in projector.state["beside"]["html"]
    for scene in scenes[-2::-1]:
        press(projector, "back")
        assert projector.state["table"]["scene"] == scene
    assert "back" not in projector.table.actions


@pytest.mark.parametrize(("size", "allowed"), [(2, {2, 3}), (4, {3, 4})])
def test_nobody_is_left_over(size, allowed):
    for count in range(41):
        made = groups(range(count), size)
        assert sorted(one for group in made for one in group) == [*range(count)]
        sizes = [len(group) for group in made]
        assert count in (1, 2, 5) or set(sizes) <= allowed
        assert sum(one != size for one in sizes) <= size - 1


def test_the_class_is_seated_and_latecomers_get_tables_of_their_own():
    teaching, pupils, board = a_class(8)
    go_home(late := pupils.pop())
    press(board, "tab-tables", "pairs")
    first = list(teaching.rooms)
    assert sorted(len(room.seats) for room in first) == [2, 2, 3]
    for pupil in pupils:
        (room,) = teaching.rooms.tables_of(pupil)
        assert room.play
        assert pupil.redirect.address == f"rooms/{room.code}"
    assert late.redirect is None
    late.pages = 1
    press(board, "late")
    (room,) = teaching.rooms.tables_of(late)
    assert (len(room.seats), len(room.people)) == (2, 1)

    press(board, "fours", "keep")
    assert list(teaching.rooms) == [*first, room]
    press(board, f"watch-{room.code}", "fours", "reseat")
    assert [len(room.people) for room in teaching.rooms] == [4, 4]
    teaching.sweep()
    assert teaching.shown is None


def test_an_empty_class_cannot_be_seated():
    teaching, _, board = a_class(0)
    press(board, "tab-tables", "pairs")
    assert board.state["beside"]["problem"] == "No pupil is here to be seated."
    assert not len(teaching.rooms)


def test_a_paused_class_can_answer_and_is_paused_again_afterwards():
    teaching, _, board = a_class(1)
    teaching.roster.paused = True
    teaching.ask("draw-one")
    press(board, "reveal", "again")
    assert not teaching.roster.paused
    press(board, "done")
    assert teaching.roster.paused


def test_a_pause_and_a_removal_reach_the_tables():
    teaching, (ada, bo), _ = a_class(2)
    teaching.seating.seat_class(2)
    (room,) = teaching.rooms
    for paused in (True, False):
        teaching.roster.paused = paused
        teaching.roster.changed()
        assert room.paused == paused
    teaching.roster.remove(ada.id)
    assert list(room.people.values()) == [bo]


def test_results_are_by_rule_with_real_names_that_stay_text():
    teaching, (ada, bo), _ = a_class(2)
    teaching.roster.rename(ada, "=1+1")
    teaching.roster.rename(bo, "Zoë")
    teaching.roster.hides_names = True
    ada.first_time |= {"cards-each", "stock-size", "which-book"}
    ada.marks += [("hand-over", False), ("hand-over", True), ("book-no-turn", False)]
    text = csv_bytes(results(teaching.roster.pupils)).decode("utf-8-sig")
    first, second = csv.DictReader(io.StringIO(text))
    expected = {
        "Pupil": "'=1+1",
        "Deal": "right so far",
        "Deal: right": "2",
        "Ask": "put right",
        "Ask: wrong": "0",
        "Books": "needs work",
        "Books: right": "1",
        "Books: wrong": "1",
        "Ending": "not shown",
        "To go over": "Who asks after a book",
    }
    assert {key: first[key] for key in expected} == expected
    assert (second["Pupil"], second["Books"]) == ("Zoë", "not shown")
