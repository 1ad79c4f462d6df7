import re

import pytest
from course import LESSONS, cells

from gofish.course import check
from gofish.lessons.exercises import EXERCISES

TYPICAL_MISTAKES = {
    "stock_size": 52 - 4 * 7,
    "can_ask": lambda hand, rank: rank in hand,
    "is_lucky": lambda rank, card: card == rank,
    "asks_again": lambda rank, their_hand, top_card: rank in their_hand.ranks,
    "is_book": lambda cards: len(cards) == 4,
    "cards_to_draw": lambda hand, stock: 0 if hand else 1,
    "winner": lambda game: "You" if "K" in game.books("You") else "Computer",
}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes(name):
    names = {}
    exec(EXERCISES[name].solution, names)
    assert check(name, names[name]).verdict == "right"


@pytest.mark.parametrize("name", EXERCISES)
def test_a_typical_mistake_fails_with_cards_a_hint_and_then_a_solution(name):
    checked = check(name, TYPICAL_MISTAKES[name])
    assert checked.verdict == "wrong"
    assert re.search(
        "(<img|no cards).*Show a hint.*Show a solution", checked._repr_html_(), re.DOTALL
    )


def test_each_lesson_has_stubs_that_run_and_say_not_tried_yet():
    tried = []

    def noting(name, answer):
        tried.append(name)
        assert check(name, answer).verdict == "not tried yet"

    for page in LESSONS:
        stubs = [cell for cell in cells(page) if "check(" in cell["source"]]
        assert 1 <= len(stubs) <= 2
        for cell in stubs:
            assert cell["lab_only"]
            exec(cell["source"], {"check": noting})
    assert tried == list(EXERCISES)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda cards: None, "is a return missing?"),
        (lambda cards: cards.size, "AttributeError"),
        (lambda: True, "TypeError"),
        (lambda cards: "True", "Leave out the quotes"),
        (True, "should be a function"),
        (lambda cards: "<b>", '"<b>"'),
    ],
)
def test_other_slips_are_named(answer, words):
    checked = check("is_book", answer)
    assert words in repr(checked)
    assert "&#34;<b>" not in checked._repr_html_()
