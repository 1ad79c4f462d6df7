"""Scripted learners take the six lessons. Each wrong belief is caught, answered and asked again."""

import re
from copy import deepcopy
from functools import cache
from random import Random

import pytest
from course import LESSONS, activities, feedback
from recording import entry

from gofish.engine.events import BookLaid, Denied
from gofish.lessons import beliefs
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import AnswerPuzzle, FindPuzzle, TurnPuzzle
from gofish.lessons.activities.review import Review
from gofish.lessons.quiz import fresh
from gofish.lessons.topics import TOPICS
from gofish.records.answers import read_entry
from gofish.records.tally import Tally
from gofish.screens.lesson import Lesson


def saying(words):
    """A learner who picks any answer with these words."""
    return lambda asked, option: re.fullmatch(words, option.label)


def any_rank(asked, option):
    held = asked.move.before.hand("You").ranks
    return (
        option.id.startswith("try-")
        and option.id[4:] not in held
        and "of" not in option.label.split()
    )


def one_card(asked, option):
    return asked.question.id in ("cards-caught", "hand-over") and option.id == "1"


def fishing_ends_it(asked, option):
    ends = option.label in ("The computer", "I keep it, and my turn ends")
    return asked.question.id in ("who-next", "after-draw") and asked.move.find(Denied) and ends


def book_earns_a_turn(asked, option):
    return asked.question.id == "who-next" and asked.move.find(BookLaid) and option.seat == "You"


def kings_score_more(asked, option):
    return (
        asked.question.id == "who-wins"
        and option.seat
        and "K" in asked.move.after.books(option.seat)
    )


# The lesson plan's twelve, each as the answers that it leads to, and what must be said to it.
BELIEFS = {
    "you may ask for any rank": (any_rank, "so you can't ask for them"),
    "you may ask for a suit": (
        saying("Ask for (spades|hearts|diamonds|clubs)"),
        "Suits don't matter",
    ),
    "you hand over just one card": (one_card, "keep the rest|keep any back"),
    "a catch ends your turn": (saying("I stop. My turn is over"), "a catch never ends your turn"),
    "you draw until you match": (
        saying("I keep drawing.*|I draw another card"),
        "one try|your one card",
    ),
    "fishing always ends your turn": (fishing_ends_it, "does not always end your turn"),
    "a pair is a book": (saying(r"The two \w+"), "A pair is not a book"),
    "any book earns a turn": (book_earns_a_turn, "a book does not earn another turn"),
    "an empty hand wins": (saying("I win!|The computer wins"), "An empty hand wins nothing"),
    "the game ends with the stock": (saying("The game is over"), "does not end with the stock"),
    "kings score more": (kings_score_more, "score no more than any other book"),
    "a dealt book is replaced": (saying(".* and draw four more"), "A book is never replaced"),
}
course = cache(lambda: [activities(page) for page in LESSONS])


class Learner:
    """Holds a belief until it has been answered twice."""

    def __init__(self, belief=lambda asked, option: False):
        self.belief, self.record, self.replies, self.extra = belief, {}, [], []

    def press(self, screen, choice, text=""):
        assert choice == "missed" or choice in screen.activity.choices()
        screen.choose({"serial": screen.state["serial"], "choice": choice, "text": text})
        for answer in screen.state["answers"]:
            self.record.update(
                [read_entry({"time": len(self.record), "page": "", "cell": ""} | answer)]
            )

    @property
    def missed(self):
        return [*Tally(self.record).missed]

    def answer(self, screen, asked):
        tempting = [option for option in asked.options if self.belief(asked, option)]
        option = tempting[0] if tempting and len(self.replies) < 2 else asked.right
        while not (asked.chosen and asked.played):
            at_table = [choice.id for choice in asked.spec().choices]
            self.press(screen, at_table[0] if at_table else f"answer-{option.id}")
        if not option.right:
            self.replies.append(feedback(asked))

    def solve(self, screen, puzzle):
        if isinstance(puzzle, TurnPuzzle):
            for choice in puzzle.spec().choices:
                if not choice.rank:  # "Or try one of these."
                    self.press(screen, choice.id)
            for ask in puzzle.solver.solution():
                self.press(screen, f"ask-{ask.rank}")
                if puzzle.seat.picked:
                    self.press(screen, f"seat-{puzzle.session.game.players.index(ask.player)}")
        elif isinstance(puzzle, AnswerPuzzle):
            self.press(
                screen, f"give-{puzzle.move.asked.rank}" if puzzle.move.caught else "go-fish"
            )
        elif isinstance(puzzle, FindPuzzle):
            self.press(screen, next(option.id for option in puzzle.options if option.right))
        assert puzzle.solved

    def review(self):
        screen = Lesson(Review(seed=len(self.extra)))
        self.press(screen, "missed", ",".join(self.missed))
        while item := screen.activity.item:
            self.extra.append(item.prediction)
            self.answer(screen, item.prediction)
            self.press(screen, "missed", ",".join(self.missed))
            self.press(screen, "next")

    def take_the_course(self):
        for page in deepcopy(course()):
            for activity in page:
                do = self.answer if isinstance(activity, Prediction) else self.solve
                do(Lesson(activity), activity)
            self.review()
        return self


@pytest.mark.parametrize("name", BELIEFS)
def test_a_wrong_belief_is_caught_answered_and_asked_again_until_it_is_gone(name):
    belief, reply = BELIEFS[name]
    learner = Learner(belief).take_the_course()
    assert len(learner.replies) == 2
    assert all(re.search(reply, said) for said in learner.replies)
    last = learner.extra[-1]
    assert last.unaided
    assert any(belief(last, option) and not option.right for option in last.options)
    positions = [asked.move.before for asked in learner.extra]
    positions += [
        one.move.before for page in course() for one in page if isinstance(one, Prediction)
    ]
    assert len(set(positions)) == len(positions)
    assert learner.missed == []


def test_a_learner_with_no_wrong_belief_gets_no_extra_question():
    learner = Learner().take_the_course()
    assert (learner.extra, learner.missed, learner.replies) == ([], [], [])


def test_a_right_answer_after_a_hint_is_asked_again():
    learner, screen = Learner(), Lesson(Review(seed=1))
    learner.record.update([read_entry(entry(0, "draw-one"))])
    learner.press(screen, "missed", "draw-one,from-a-later-release")
    for choice in ("hint", "answer-1", "next"):
        learner.press(screen, choice)
    assert (learner.missed, screen.activity.item.topic) == (["draw-one"], "draw-one")
    for choice in ("answer-1", "next"):
        learner.press(screen, choice)
    assert (learner.missed, screen.state["beside"]["done"]) == ([], True)


def test_every_topic_has_its_belief_in_words():
    assert list(beliefs.BELIEFS) == list(TOPICS)
    held_by = beliefs.BELIEFS["book-no-turn"].held_by
    assert held_by(9, 28) == "9 of 28 think that any book earns another turn."
    assert held_by(1, 28) == "1 of 28 thinks that any book earns another turn."
    assert beliefs.BELIEFS["who-first"].held_by(1, 2) == "1 of 2 is unsure who asks first."


# Every answer that each firm belief's words cover. A new wrong answer needs new words.
COVERED = {
    "dealt-book": "I keep them in my hand|I lay them down, and draw four more",
    "allowed-ask": r"Ask for (\w+s|the \w+ of \w+)",
    "after-catch": "I stop. My turn is over|I draw a card|Three",
    "hand-over": r"(One|Two)( \w+)?|Any card I like|Nothing.*",
    "draw-one": "None|I keep drawing.*|I draw another card|I put it back",
    "book-no-turn": "You",
    "your-empty-hand": "I win!|I am out of the game|I draw a whole new hand",
    "their-empty-hand": "The computer (wins|is out of the game|draws a card right now)",
    "empty-stock": "The game is over|The books are shuffled into a new stock",
}


def test_a_class_is_said_to_think_only_what_its_answers_show():
    asked = [(None, one) for page in course() for one in page if isinstance(one, Prediction)]
    asked += [fresh(topic, Random(seed))[:2] for topic in TOPICS for seed in range(8)]
    said = {topic: set() for topic in TOPICS}
    for about, prediction in asked:
        for option in prediction.options:
            if not option.right:
                for topic in {about, option.topic or prediction.question.topic} - {None}:
                    said[topic].add(option.label)
    assert set(COVERED) == {topic for topic in TOPICS if not beliefs.BELIEFS[topic].is_doubt}
    for topic, words in COVERED.items():
        assert said[topic]
        assert [label for label in said[topic] if not re.fullmatch(words, label)] == []
