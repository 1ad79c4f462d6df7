"""The teacher's side of a class, with no server: reteaching, the question, tables and results."""

import csv
import io
import json

import pytest
from classroom.school import School, press, words
from markupsafe import Markup
from recording import entry, first_answers, gives, our_course

from gofish.classroom.projector import projector_screen
from gofish.classroom.results import results
from gofish.classroom.seating import groups
from gofish.lessons.topics import TOPICS
from gofish.spreadsheet import csv_bytes


@pytest.fixture
def a_class(tmp_path):
    def a_class(size):
        school = a_class.school = School(tmp_path, size)
        return school.teaching, school.pupils, school.board

    return a_class


def marks(pupil):
    return [(answer.item.split(":")[0], mark.right) for answer, mark in pupil.record.items()]


def rows(school):
    text = csv_bytes(results(school.classroom)).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def go_home(pupil):
    pupil.pages, pupil.seen_at = 0, float("-inf")


def answer(teaching, pupil, right):
    options = teaching.question.options
    place = next(n for n, option in enumerate(options) if option.right == right)
    press(teaching.screen_for(pupil), f"answer-{place}")


def test_beliefs_are_ranked_by_who_still_holds_them(a_class):
    teaching, pupils, board = a_class(28)
    assert "Nothing to reteach yet" in words(board)
    for pupil in pupils[:11]:
        a_class.school.answers(pupil, *[("book-no-turn", False)] * 2)
    for pupil in pupils[9:]:
        a_class.school.answers(pupil, ("book-no-turn", True))
    for pupil in pupils[:3]:
        a_class.school.answers(pupil, ("draw-one", False), ("draw-one", True), ("draw-one", False))
        a_class.school.answers(
            pupil, ("who-first", False), ("who-first", True), ("no-such-topic", False)
        )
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


def test_names_stay_text_and_can_be_hidden(a_class):
    teaching, (ada, _), board = a_class(2)
    teaching.roster.rename(ada, "<b>Ada")
    a_class.school.answers(ada, ("draw-one", False))
    press(board, "tab-tables", "pairs")
    for tab in ("tab-tables", "tab-reteach"):
        teaching.roster.hides_names = False
        press(board, tab)
        assert "&lt;b&gt;Ada" in board.state["beside"]["html"]
        teaching.roster.hides_names = True
        assert "Ada" not in words(board)
        assert "Pupil 1" in words(board)


@pytest.mark.parametrize("topic", TOPICS)
def test_nothing_of_the_answer_is_sent_before_the_reveal(a_class, topic):
    teaching, (ada, bo, cy), board = a_class(3)
    teaching.ask(topic)
    question = teaching.question
    screens = [teaching.screen_for(pupil) for pupil in (ada, bo, cy)]
    projector = projector_screen(teaching)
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
    assert marks(ada) == marks(bo) == []
    before = screens[2].state["table"]
    assert not before["result"]
    assert not any(card for seat in before["scene"]["seats"][1:] for card in seat["cards"])

    press(projector, "next")
    assert projector.state["table"]["steps"]
    assert projector.state["beside"]["html"].count("data-right") == 1
    assert "Not this time." in words(screens[1])
    assert screens[1].state["table"]["steps"] == projector.state["table"]["steps"]
    assert f"Right! {question.right.reply}" in words(screens[0])
    assert f"The answer: {question.right.label}." in words(screens[2])
    assert (marks(ada), [right for _, right in marks(bo)], marks(cy)) == (
        [(topic, True)],
        [False],
        [],
    )


def test_each_pupil_answers_once_and_each_answer_counts_once(a_class):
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
    teaching.roster.remove(bo)
    assert "The computer 0" in words(board)
    press(board, "reveal")
    question.answer(cy.id, question.right)
    press(board, "done")
    assert (marks(ada), marks(cy)) == ([("book-no-turn", False)], [])
    assert teaching.screen_for(ada) is None
    teaching.ask("book-no-turn")
    answer(teaching, ada, True)
    press(board, "done", "tab-reteach")  # with no reveal
    assert "put right by everyone who had it wrong (1)" in words(board)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_position_is_played_out_and_back_with_next_and_back(a_class, topic):
    teaching, _, _ = a_class(0)
    teaching.show_position(topic)
    projector = projector_screen(teaching)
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


def test_the_class_is_seated_and_latecomers_get_tables_of_their_own(a_class):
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

    press(board, "fours", "cancel")
    assert list(teaching.rooms) == [*first, room]
    press(board, f"watch-{room.code}", "fours", "yes")
    assert [len(room.people) for room in teaching.rooms] == [4, 4]
    teaching.sweep()
    assert teaching.shown is None


def test_latecomers_get_the_same_size_of_table_after_a_restart(a_class):
    teaching, _, board = a_class(4)
    press(board, "tab-tables", "fours")
    teaching.sweep()
    again = a_class.school.restarted()
    for _ in range(4):
        again.roster.add().pages = 1
    press(again.board, "tab-tables", "late")
    assert [len(room.people) for room in again.teaching.rooms] == [4, 4]


def test_each_sweep_has_the_class_drawn_again_as_time_alone_changes_it(a_class):
    teaching, _, _ = a_class(1)
    heard = []
    teaching.roster.listeners.append(lambda: heard.append("changed"))
    for _ in range(2):
        teaching.sweep()
    assert len(heard) == 2


def test_a_class_is_deleted_only_once_the_teacher_confirms(a_class):
    _, _, board = a_class(1)
    classes = a_class.school.classes
    press(board, "tab-class", "class-delete", "cancel", "class-delete", "tab-ask", "tab-class")
    assert "for good?" not in words(board)
    assert classes.current.roster.pupils
    press(board, "class-delete", "yes")
    assert not classes.current.roster.pupils


def test_an_empty_class_cannot_be_seated(a_class):
    teaching, _, board = a_class(0)
    press(board, "tab-tables", "pairs")
    assert board.state["beside"]["problem"] == "No pupil is here to be seated."
    assert not len(teaching.rooms)


def test_a_paused_class_can_answer_and_is_paused_again_afterwards(a_class):
    teaching, _, board = a_class(1)
    teaching.roster.pause(True)
    teaching.ask("draw-one")
    press(board, "reveal", "again")
    assert not teaching.roster.paused
    press(board, "done")
    assert teaching.roster.paused
    teaching.ask("draw-one")
    press(board, "board-pause", "board-pause", "done")
    assert not teaching.roster.paused


def test_a_pause_and_a_removal_reach_the_tables(a_class):
    teaching, (ada, bo), _ = a_class(2)
    teaching.seating.seat_class(2)
    (room,) = teaching.rooms
    for paused in (True, False):
        teaching.roster.pause(paused)
        assert room.paused == paused
    teaching.roster.remove(ada)
    assert list(room.people.values()) == [bo]


def test_results_are_by_rule_with_real_names_that_stay_text(a_class):
    teaching, (ada, bo), _ = a_class(2)
    teaching.roster.rename(ada, "=1+1")
    teaching.roster.rename(bo, "Zoë")
    teaching.roster.hides_names = True
    a_class.school.answers(
        ada, *((one, True) for one in ("cards-each", "stock-size", "which-book"))
    )
    a_class.school.answers(ada, ("hand-over", False), ("hand-over", True), ("book-no-turn", False))
    first, second = rows(a_class.school)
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


def test_reteach_and_a_pupils_row_give_the_answer_that_was_chosen(a_class):
    _, pupils, board = a_class(10)
    key = next(iter(our_course().pages["01-deal.ipynb"].activities.values())).key
    ids = {mark.label["en"]: option for option, mark in key.items()}
    for pupil, chosen in zip(pupils, ["17"] * 6 + ["7"] * 3, strict=False):
        gives(a_class.school.classroom, pupil, *first_answers("01-deal.ipynb", ids[chosen]))
    assert "6 chose “17” and 3 chose “7”." in words(board)
    press(board, "board-pupil-1")
    assert "How many cards does each player get? “17”" in words(board, "above")


def test_the_odds_lesson_is_in_reteach_and_the_results(a_class):
    _, (ada,), board = a_class(1)
    page = our_course().pages[path := "more/odds.ipynb"]
    id, guess = next((id, one) for id, one in page.activities.items() if "guess-0" in one.key)
    option, mark = next(one for one in guess.key.items() if one[1].right is False)
    given = entry(1, page=path, cell=guess.cell, activity=id, option=option)
    gives(a_class.school.classroom, ada, given)
    assert f"1 of 1 got it wrong at first. 1 chose “{mark.label['en']}”" in words(board)
    assert f"chose “{mark.label['en']}”" in rows(a_class.school)[0].values()


def test_a_green_step_is_shown_in_the_results(a_class):
    _, (ada,), _ = a_class(1)
    gives(a_class.school.classroom, ada, entry(1, page="04-books.ipynb", right=True))
    assert rows(a_class.school)[0]["Books"] == "right so far"


def test_a_question_stops_the_tables_and_keeps_its_line_to_say(a_class):
    teaching, _, board = a_class(2)
    teaching.seating.seat_class(2)
    teaching.ask("book-no-turn")
    assert teaching.rooms.paused
    assert "Say: A book earns a point" in words(board)
    press(board, "done")
    assert not teaching.rooms.paused


def test_a_pupil_who_has_just_left_is_not_seated(a_class):
    teaching, (*_, left), _ = a_class(3)
    left.pages, left.seen_at = 0, float("inf")
    teaching.seating.seat_class(2)
    assert left.present
    assert not teaching.rooms.tables_of(left)
