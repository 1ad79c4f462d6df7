"""Every move and answer in every activity."""

import re
from functools import cache

import pytest
from course import LESSONS, WITH_ACTIVITIES, activities, feedback, offers, press
from lessons.claims import check_claims

from gofish import arrange
from gofish.course import predict, puzzle
from gofish.lessons.case import Case
from gofish.lessons.predictions import Prediction
from gofish.lessons.puzzles import Puzzle, TurnPuzzle
from gofish.lessons.solving import Solver
from gofish.lessons.tutorials import Tutorial

loaded = cache(activities)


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
        stage = activity.stage()
        return (
            stage.game,
            stage.moment,
            offers(activity),
            getattr(activity, "chosen", None),
            stage.prompt,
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
    sitting, stage = getattr(activity, "sitting", None), activity.stage()
    if isinstance(activity, Prediction):
        case, moment = activity.case, activity.pause
    elif sitting is None:
        case, moment = activity.case, 0
    else:
        waiting = sitting.unanswered if stage.refusal else None
        played = Case(sitting.game, sitting.game) if stage.refusal else sitting.cases[-1]
        case = waiting or played
        moment = len(case.before.events)
    return check_claims(text, case.before, case.after, case.hand_at(max(moment, 0)))


@pytest.mark.parametrize("activity", every(Prediction))
def test_every_answer_gets_its_own_true_reply(activity):
    replies = {}
    for _ in walk(activity):
        if activity.chosen and activity.played:
            text = replies[activity.chosen.label] = feedback(activity)
            assert text.startswith("Right!" if activity.chosen.right else "Not this time.")
            assert true_claims(activity, text), text
    assert set(replies) == {option.label for option in activity.options}
    assert activity.done


@pytest.mark.parametrize("activity", every(Puzzle))
def test_every_move_in_a_puzzle_gets_true_feedback(activity):
    for path in walk(activity):
        if getattr(getattr(activity, "sitting", None), "picked", None):
            assert "Tap a player" in activity.stage().prompt
            continue
        text = activity.stage().refusal or feedback(activity)
        assert true_claims(activity, text), (path, text)
        assert "that was luck" not in text
        if activity.over:
            assert "Try again" in [button.label for button in activity.notice().buttons]
    assert activity.done


@pytest.mark.parametrize("activity", every(Tutorial))
def test_a_tutorial_explains_every_way_through(activity):
    endings = 0
    for _ in walk(activity):
        if text := activity.stage().refusal or (
            activity.sitting.cases and activity.notice().notes[0].text
        ):
            assert true_claims(activity, text), text
        assert activity.sitting.game.is_over or offers(activity)
        endings += activity.sitting.game.is_over
    assert endings
    assert activity.script[-1].winners == ("You",)


def test_a_false_claim_is_caught():
    before = arrange({"You": "7S", "Computer": "7H 7D 2S"})
    with pytest.raises(AssertionError, match="is false"):
        check_claims("The computer had one seven.", before, before.ask(7), before.hand("You"))


@pytest.mark.parametrize("activity", every(TurnPuzzle))
def test_every_way_to_a_goal_works_in_every_deal_that_fits(activity):
    solver = Solver(activity.showing, activity.solver.first, activity.solver.goal, deals=150)
    assert all(map(solver.is_sure, solver.lines()))


@pytest.mark.parametrize("activity", every(Prediction, lambda a: a.case.before is not a.case.after))
def test_a_prediction_about_an_ask_can_be_known_from_what_is_shown(activity):
    case, showing, fitting = activity.case, activity.showing, 0
    seen = showing.seen(case.after, activity.pause)
    shown = {
        *case.hand_at(activity.pause),
        *(c for books in seen.books.values() for b in books for c in b),
    }
    for other in showing.lookalikes(100, shown):
        played = Case(other, other.ask(*case.ask))
        if showing.seen(played.after, activity.pause) == seen:
            right = [option.label for option in activity.question.options(played) if option.right]
            assert right == [activity.right.label]
            fitting += 1
    assert fitting


@pytest.mark.parametrize("activity", every(Puzzle))
def test_hints_come_in_steps_and_the_last_one_solves_it(activity):
    activity.restart()
    activity.hints_shown = 0
    press(activity, *["Hint"] * (len(activity.hints) - 1), "Show the answer")
    *hints, answer = [note.text for note in activity.notice().notes]
    assert hints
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
    activity = puzzle(position, "Keep your turn", peek="Computer").activity
    press(activity, "Ask for kings")
    assert "that was luck" in feedback(activity)
    assert not activity.done


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda game: predict(game, "Why?", ask=7), "not a question. Pick from:\nHow many"),
        (lambda game: predict(game, "How many cards do you draw?", ask=7), "needs a play with"),
        (lambda game: predict(game, "Who asks next?", ask="kings"), "You have no kings"),
        (lambda game: puzzle(game, "Have fun"), "not a goal. Pick from:\nMake a catch"),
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


@pytest.mark.parametrize(("page", "mistake", "reply"), BELIEFS)
def test_each_wrong_belief_is_drawn_out_and_answered(page, mistake, reply):
    told = [
        feedback(activity)
        for activity in loaded(page)
        if isinstance(activity, Prediction | Puzzle)
        for path in walk(activity)
        if mistake in path
    ]
    assert any(reply in text for text in told)
