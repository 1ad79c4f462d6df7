"""The final check, on screen and on paper."""

import re
from collections import Counter
from random import Random

import pytest
from course import cells, feedback, press
from lessons.claims import check_claims

from gofish.lessons.activities.referee import Referee
from gofish.lessons.quiz import LESSONS, fresh, quiz
from gofish.lessons.topics import TOPICS


def test_every_seed_asks_twice_about_each_rule():
    for seed in range(15):
        assert Counter(item.rule for item in Referee(seed).items) == dict.fromkeys(LESSONS, 2)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_reply_on_a_fresh_position_is_true_of_the_cards_on_show(topic):
    for seed in range(8):
        asked = fresh(topic, Random(seed)).prediction
        for option in asked.options:
            asked.answer(option)
            move, moment = asked.move, asked.spec().moment
            hand = move.hand_at(len(move.after.events) if moment is None else moment)
            assert check_claims(feedback(asked), move.before, move.after, hand), feedback(asked)
        assert {topic for one in asked.options for topic in asked.mark(one).topics} <= set(TOPICS)


def take(referee, wrong_on=(), hints_on=()):
    for item in referee.items:
        option = next(o for o in item.prediction.options if o.right != (item.rule in wrong_on))
        press(referee, *["Hint"] * (item.rule in hints_on), option.label)
        press(referee, referee.notice().buttons[0].label)
    return referee.notice()


def test_the_result_links_to_the_lessons_that_were_missed_or_needed_a_hint():
    referee = Referee(5)
    result = take(referee, wrong_on=("books", "deal"), hints_on=["listening"])
    assert result.title == "You got 10 of 14 right."
    assert result.notes[0].text == "Secure: Ask, Go fish, Empty hands and Ending."
    assert [note.link for note in result.notes if note.tone == "bad"] == [
        "01-deal.ipynb#Who-starts",
        "04-books.ipynb#No-extra-turn",
        "03-go-fish.ipynb#Listen",
    ]
    assert referee.done


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_of_those_links_has_its_heading(lesson):
    page, anchor = lesson.page.split(".ipynb#")
    lines = [line for cell in cells(page) for line in cell["source"].splitlines()]
    assert anchor in [line.lstrip("# ").replace(" ", "-") for line in lines if line[:1] == "#"]


def test_the_result_offers_practice_on_just_the_rules_that_were_missed():
    assert "Practise these rules" not in [choice.label for choice in take(Referee(5)).answers]
    referee, practised = Referee(5), []
    take(referee, wrong_on=("books", "listening"))
    press(referee, "Practise these rules")
    while item := referee.practice.item:
        assert item.prediction.move.before not in [
            old.prediction.move.before for old in referee.items
        ]
        practised.append(item.rule)
        press(referee, item.prediction.right.label, "Go on")
    assert sorted(practised) == ["books", "books", "listening"]
    assert referee.notice().title == "You got 10 of 14 right."


def test_a_seed_repeats_and_trying_again_gives_new_positions():
    def positions(referee):
        return {item.prediction.move.before for item in referee.items}

    referee = Referee(5)
    first = positions(referee)
    assert first == positions(Referee(5))
    take(referee)
    press(referee, "Try again")
    assert not first & positions(referee)
    assert not referee.done
    assert not any(item.prediction.chosen for item in referee.items)


def test_a_question_about_a_book_says_which_cards_made_it():
    """The referee's positions are not played out, and a phone shows little of the log."""
    prompts = [one.prediction.spec().prompt for seed in range(10) for one in quiz(seed)]
    after_books = [prompt for prompt in prompts if "You lay down" in prompt]
    assert after_books
    made_it = r"You ask .* for \w+\. (You draw the|The computer gives you) .* You lay down"
    assert all(re.match(made_it, prompt) for prompt in after_books)
