"""A built-in question refuses a position or tells the truth. A teacher's own needs no function."""

import re
from collections import Counter
from random import Random

import pytest
from course import feedback, press
from lessons.claims import check_claims

from gofish import Rules, arrange, course, deal
from gofish.course import Goal, Question, predict, puzzle
from gofish.lessons.questions import QUESTIONS
from gofish.lessons.quiz import fresh
from gofish.lessons.topics import TOPICS

POSITION = arrange(hands={"You": "7S KD", "Computer": "7H 7D 2D"})
DEALT = {"You": "2S 3S", "Computer": "7S 7H 7D 7C 5D"}
LAST = {"You": "7S 7H 7D", "Computer": "7C"}, "", {"You": "2 3 4 5 6 8", "Computer": "A 9 10 J Q K"}


def made(function, *given, **more):
    """The activity alone, with no screen."""
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(course, "Lesson", lambda one: one)
        patched.setattr(course, "_host", lambda one: one)
        return function(*given, **more)


@pytest.mark.parametrize(
    ("position", "question", "ask", "cause"),
    [
        (POSITION, "What must you hand over?", 7, "another player to ask"),
        (arrange(DEALT), "dealt-book", None, "in the first seat's hand"),
        (arrange(*LAST, rules=Rules(face_value=True)), "Who wins?", 7, "not face_value"),
        (POSITION, "How many cards will you get?", 7, 'Add peek="Computer"'),
        (POSITION, "Who asks next?", None, "an ask, such as"),
        (POSITION, "Who is taller?", 7, "For your own, add choices"),
    ],
)
def test_a_question_says_what_it_needs(position, question, ask, cause):
    with pytest.raises(ValueError, match=cause):
        predict(position, question, ask=ask)


def test_a_temptation_follows_the_house_rules():
    hands = {"You": "7S KD", "Computer": "7H 2D"}
    pairs = made(
        puzzle,
        arrange(hands, rules=Rules(book_size=2)),
        "catch",
        peek="Computer",
        tempt="lay down sevens",
    )
    press(pairs, "Lay down sevens")
    assert feedback(pairs).endswith("you need two.")
    named = made(
        puzzle,
        arrange(hands, rules=Rules(named_card=True)),
        "catch",
        peek="Computer",
        tempt="hearts",
    )
    press(named, "Ask for hearts")
    assert "don't matter" not in feedback(named)


@pytest.mark.parametrize("topic", TOPICS)
def test_our_own_fresh_positions_meet_the_needs(topic):
    for seed in range(5):
        asked = fresh(topic, Random(seed)).prediction
        asked.question.check(asked.move, asked.peeks.hands)
        assert sum(option.right for option in asked.options) == 1


def any_play(rng):
    """A position from a game under any rules, or a small made-up one, and often an ask in it."""
    rare = [("hand_size", 3), ("hand_size", 12), ("book_size", 2), ("refill", 3)]
    rare += [
        (name, True)
        for name in ("named_card", "ends_early", "turn_to_asked", "books_face_down", "face_value")
    ]
    rules = Rules(**dict(one for one in rare if rng.random() < 0.15))
    players = ["You", *rng.choice([["Computer"], ["Alan", "Betty"], ["Alan", "Betty", "Charlie"]])]
    game = deal(rules, players, rng.choice(players), rng.randrange(10**6))
    if rng.random() < 0.5:
        ranks = rng.sample(["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], 13)
        kept = rng.choice([1, 2, 3, 4])
        cards = rng.sample([rank + suit for rank in ranks[:kept] for suit in "SHDC"], 4 * kept)
        piles = [[] for _ in range(len(players) + rng.randint(0, 1))]
        for card in cards:
            rng.choice([*piles, piles[0]]).append(card)
        laid = ranks[kept:] * (4 // rules.book_size) * rng.randint(0, 1)
        books = {name: laid[place :: len(players)] for place, name in enumerate(players)}
        hands, stock = dict(zip(players, piles, strict=False)), piles[len(players) :]
        game = arrange(hands, stock and stock[0], books, rng.choice([*players, "You"]), rules)
    for _ in range(rng.choice([0, 0, 1, 3, 20, 45])):
        if (after := game if game.is_over else game.ask(rng.choice(game.legal_asks()))).is_over:
            break
        game = after
    return game, None if game.is_over or rng.random() < 0.25 else rng.choice(game.legal_asks())


def test_any_position_is_refused_or_told_truly():
    rng, accepted, refused = Random(13), Counter(), Counter()
    for _ in range(700):
        game, ask = any_play(rng)
        peek = rng.choice([(), game.players[1:]])
        for id in [id for id in QUESTIONS if accepted[id] < 100]:  # The rare ones need every play.
            try:
                asked = made(predict, game, id, ask=ask, peek=peek)
            except ValueError as error:
                assert re.match(r'".*" (needs|has no)', str(error)), error  # noqa: PT017
                refused[id] += 1
                continue
            accepted[id] += 1
            move = asked.move
            hand = move.hand_at(max(asked.pause, 0))
            for option in asked.options:
                check_claims(option.reply, move.before, move.after, hand)
    assert set(accepted) == set(refused) | {"game-over"} == set(QUESTIONS)


def test_a_question_in_a_teachers_own_words():
    choices = {"You": "Yes: two sevens come to you.", "The computer": "Count <b>again</b>."}
    asked = made(
        predict,
        POSITION,
        "Who will have more cards?",
        ask="sevens",
        choices=choices,
        answer="You",
        hints=["One", "Two"],
    )
    press(asked, "Hint", "Hint")
    assert [note.text for note in asked.notice().notes] == ["Two"]
    press(asked, "The computer", "Ask for sevens")
    assert feedback(asked) == "Not this time. Count <b>again</b>. Yes: two sevens come to you."
    press(asked, "Try again", "You", "Ask for sevens")
    assert asked.done


def test_a_question_as_an_object_or_a_function_can_follow_earlier_asks():
    def how_many(before, after):
        """How many cards will you hold?"""
        return {n: f"{n}?" for n in range(1, 7)}, len(after.hand("You"))

    as_object = Question("How many?", lambda *games: how_many(*games)[0], 5)
    for question in (how_many, as_object):
        asked = made(predict, POSITION, question, first=["sevens"], ask="kings")
        assert (asked.right.label, asked.spec().recalls) == ("5", True)


def test_a_goal_as_an_object_or_a_function():
    def two_more(before, after):
        """Get two more cards."""
        return len(after.hand("You")) == len(before.hand("You")) + 2

    for goal in (two_more, Goal("Get two more cards.", two_more, asks=1)):
        task = made(puzzle, POSITION, goal, peek="Computer")
        assert task.notice().title == "Get two more cards."
        press(task, "Ask for kings")
        assert feedback(task).endswith("That did not reach the goal.")
        press(task, "Try again", "Ask for sevens")
        assert task.done


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"choices": {"A": "a", "B": "b"}}, "Add answer="),
        ({"choices": {"A": "a", "B": "b"}, "answer": "C"}, '"C" is not a choice'),
        ({"choices": ["A", "B"], "answer": "A"}, "gives each answer its reply"),
        ({"choices": {"A": "a"}, "answer": "A"}, "2 to 13 choices"),
        ({"answer": "A"}, "answer needs choices"),
    ],
)
def test_a_teachers_slip_is_named(more, cause):
    with pytest.raises(ValueError, match=cause):
        predict(POSITION, "Which?", **more)
