"""Every move and answer in every activity."""

import re
from copy import deepcopy
from functools import cache

import pytest
from course import LESSONS, WITH_ACTIVITIES, activities, feedback, offers, press
from lessons.claims import check_claims

from gofish import arrange
from gofish.course import predict, puzzle
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import Puzzle, TurnPuzzle
from gofish.lessons.activities.solver import Solver, line_of
from gofish.lessons.activities.tutorials import Tutorial
from gofish.table.move import Move

originals = cache(activities)


def loaded(page):
    """Fresh copies, so that nothing one test has done counts in another."""
    return deepcopy(originals(page))


def every(kind, wanted=lambda activity: True):
    return [
        pytest.param(activity, id=f"{page}-{number}")
        for page in WITH_ACTIVITIES
        for number, activity in enumerate(loaded(page))
        if isinstance(activity, kind) and wanted(activity)
    ]


def walk(activity, path=()):
    """Makes each choice in each state that can be reached, and stops there to give its path."""

    def state():
        spec = activity.spec()
        return (
            spec.game,
            spec.moment,
            offers(activity),
            getattr(activity, "chosen", None),
            spec.prompt,
            getattr(activity, "played", None),
        )

    todo, seen = [path], []
    for path in todo:
        activity.restart()
        press(activity, *path)
        if path:
            yield path
        if state() not in seen:
            seen.append(state())
            todo += [(*path, label) for label in offers(activity)]


def true_claims(activity, text):
    """How many facts in the feedback could be checked, all of them true."""
    session, spec = getattr(activity, "session", None), activity.spec()
    if isinstance(activity, Prediction):
        move = activity.move
        moment = len(move.after.events) if spec.moment is None else spec.moment
    elif session is None:
        move, moment = activity.move, 0
    else:
        waiting = session.unanswered if spec.refusal else None
        played = Move(session.game, session.game) if spec.refusal else session.moves[-1]
        move = waiting or played
        moment = len(move.before.events)
    return check_claims(text, move.before, move.after, move.hand_at(max(moment, 0)))


@pytest.mark.parametrize("activity", every(Prediction))
def test_every_answer_gets_its_own_true_reply(activity):
    replies = {}
    assert not activity.done
    for _ in walk(activity):
        if activity.chosen and activity.played:
            text = replies[activity.chosen.label] = feedback(activity)
            assert text.startswith("Right!" if activity.chosen.right else "Not this time.")
            assert true_claims(activity, text), text
    assert set(replies) == {option.label for option in activity.options}
    assert activity.done


@pytest.mark.parametrize("activity", every(Puzzle))
def test_every_move_in_a_puzzle_gets_true_feedback(activity):
    assert not activity.done
    for path in walk(activity):
        if getattr(getattr(activity, "seat", None), "picked", None):
            assert "Tap a player" in activity.spec().prompt
            continue
        text = activity.spec().refusal or feedback(activity)
        assert true_claims(activity, text), (path, text)
        assert "that was luck" not in text
        if activity.over:
            assert "Try again" in [button.label for button in activity.notice().buttons]
    assert activity.done


@pytest.mark.parametrize("activity", every(Tutorial))
def test_a_tutorial_explains_every_way_through(activity):
    endings = 0
    for _ in walk(activity):
        if text := activity.spec().refusal or (
            activity.session.moves and activity.notice().notes[0].text
        ):
            assert true_claims(activity, text), text
        assert activity.session.game.is_over or offers(activity)
        endings += activity.session.game.is_over
    assert endings
    assert activity.script[-1].winners == ("You",)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("The computer had one seven.", "is false"),
        ("The computer had two sevens. The moon is cheese.", "can't be checked"),
        ("The computer had two sevens, as well as three kings.", "can't be checked"),
    ],
)
def test_a_false_claim_is_caught_and_so_is_an_unknown_one(text, fault):
    before = arrange({"You": "7S", "Computer": "7H 7D 2S"})
    with pytest.raises(AssertionError, match=fault):
        check_claims(text, before, before.ask(7), before.hand("You"))


@pytest.mark.parametrize("activity", every(TurnPuzzle))
def test_every_way_to_a_goal_works_in_every_deal_that_fits(activity, monkeypatch):
    monkeypatch.setattr("gofish.lessons.activities.solver.DEALS", 150)
    solver = Solver(activity.peeks, activity.solver.first, activity.solver.goal)
    ways = [line_of(moves) for moves in solver.tries() if solver.goal.met(moves)]
    assert all(map(solver.is_sure, ways))


@pytest.mark.parametrize("activity", every(Prediction, lambda a: a.move.before is not a.move.after))
def test_a_prediction_about_an_ask_can_be_known_from_what_is_shown(activity):
    move, peeks, fitting = activity.move, activity.peeks, 0
    seen = peeks.seen(move.after, activity.pause)
    shown = {
        *move.hand_at(activity.pause),
        *(c for books in seen.books.values() for b in books for c in b),
    }
    for other in peeks.lookalikes(100, shown):
        played = Move(other, other.ask(*move.ask))
        if peeks.seen(played.after, activity.pause) == seen:
            right = [option.label for option in activity.question.options(played) if option.right]
            assert right == [activity.right.label]
            fitting += 1
    assert fitting


@pytest.mark.parametrize("activity", every(Puzzle))
def test_hints_come_in_steps_and_the_last_one_solves_it(activity):
    told = []
    for label in [*["Hint"] * (len(activity.hints) - 1), "Show the answer"]:
        press(activity, label)
        told += [note.text for note in activity.notice().notes]
    *hints, answer = told
    assert hints == activity.hints[:-1] != []
    for step in answer.removeprefix("The answer: ").rstrip(".").split(", then "):
        if match := re.fullmatch(r"ask (\w+ )?for (\w+)", step):
            press(
                activity, f"Ask for {match[2]}", *([f"Ask {match[1].strip()}"] if match[1] else [])
            )
        else:
            step = (
                step.replace("tap the", "lay down")
                .removeprefix("tap ")
                .removeprefix("say ")
                .strip('"')
            )
            press(activity, step[0].upper() + step[1:])
    assert feedback(activity).startswith("Solved!")


@pytest.mark.parametrize("page", LESSONS)
def test_a_lesson_has_two_predictions_and_two_puzzles(page):
    for kind in (Prediction, Puzzle):
        assert sum(isinstance(activity, kind) for activity in loaded(page)) >= 2


def test_a_puzzle_that_needs_a_guess_is_refused():
    with pytest.raises(ValueError, match="No asks are sure"):
        puzzle(arrange({"You": "7S KD", "Computer": "7H 2D"}), "Make a catch")


def test_a_lucky_way_to_the_goal_is_not_rewarded():
    position = arrange({"You": "7S KD", "Computer": "7H 2D"}, "KH")
    activity = puzzle(position, "Keep your turn", peek="Computer").screen.activity
    press(activity, "Ask for kings")
    assert "that was luck" in feedback(activity)
    assert not activity.done


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda game: predict(game, "Why?", ask=7), "not a question of ours.*Pick from:\nHow many"),
        (
            lambda game: predict(game, "How many cards do you draw?", ask=7),
            "needs an ask that misses",
        ),
        (lambda game: predict(game, "Who asks next?", ask="kings"), "You have no kings"),
        (lambda game: puzzle(game, "Have fun"), "not a goal of ours.*Pick from:\nMake a catch"),
        (lambda game: puzzle(game, "Make a catch", peek="Zed"), '"Zed" is not seated'),
        (
            lambda game: puzzle(game, "Make a catch", peek="Computer", tempt="fly"),
            '"fly" is not a move',
        ),
    ],
)
def test_a_mistake_in_a_lessons_cell_names_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make(arrange({"You": "7S", "Computer": "7H 2D"}))


BELIEFS = [
    ("04-books", "The two twos", "A pair is not a book"),
    ("04-books", "Lay down nines", "Three of a kind is not a book"),
    ("04-books", "One each of 2, 6, 9 and J", "four different ranks"),
    ("02-ask", "Hand over one seven", "You have three sevens, and can't keep any back"),
    ("02-ask", "Ask for kings", "You have no kings"),
    ("02-ask", "Ask for aces", "The aces are already in a book"),
    ("02-ask", "Ask for hearts", "you can't ask for hearts"),
    ("02-ask", "Ask for the five of clubs", "can't ask for just the five of clubs"),
    ("02-ask", "I draw a card", "so you draw nothing"),
    ("02-ask", "I stop. My turn is over", "a catch never ends your turn"),
    ("03-go-fish", "I keep drawing until I get an eight", "You get one try"),
    ("03-go-fish", "I put it back", "No card goes back"),
    ("03-go-fish", "The computer", "Going fishing does not always end your turn"),
    ("04-books", "You", "a book does not earn another turn"),
    ("05-empty-hands", "I win!", "An empty hand wins nothing"),
    ("05-empty-hands", "I am out of the game", "You are not out"),
    ("05-empty-hands", "I draw a whole new hand", "There is no new deal"),
    ("06-ending", "The game is over", "does not end with the stock"),
    ("06-ending", "The books are shuffled into a new stock", "never shuffled back"),
    ("06-ending", "The computer", "The aces and kings score no more"),
    ("01-deal", "I lay them down, and draw four more", "A book is never replaced"),
]


@cache
def every_reply(page):
    return [
        (path, feedback(activity))
        for activity in loaded(page)
        if isinstance(activity, Prediction | Puzzle)
        for path in walk(activity)
    ]


@pytest.mark.parametrize(("page", "mistake", "reply"), BELIEFS)
def test_each_wrong_belief_is_drawn_out_and_answered(page, mistake, reply):
    assert any(mistake in path and reply in text for path, text in every_reply(page))
