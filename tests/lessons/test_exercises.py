import re
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from course import LESSONS, cells
from lessons.mutants import mutants

from gofish import arrange
from gofish.course import check
from gofish.engine.cards import DECK, RANKS, Hand, in_order
from gofish.lessons.exercises.trials import EXERCISES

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


@pytest.mark.parametrize("answer", [lambda cards: "<b>x</b>", lambda cards: {}["<b>x</b>"]])
def test_what_a_learners_code_gives_or_raises_stays_text(answer):
    drawn = check("is_book", answer)._repr_html_()
    assert "&lt;b&gt;x&lt;/b&gt;" in drawn
    assert "<b>x" not in drawn


def answer(name, source):
    exec(source, names := {})
    return names[name]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("can_ask", lambda hand, rank: np.any([card.rank == rank for card in hand])),
        ("stock_size", np.int64(32)),
        ("stock_size", np.array(32.0)),
        ("stock_size", Fraction(64, 2)),
        ("stock_size", Decimal(32)),
        ("cards_to_draw", lambda hand, stock: np.sign(len(stock)) * (not hand)),
        ("winner", lambda game: np.array(game.players)[np.argmax([*game.scores.values()])]),
        ("winner", lambda game: game.winners[0].lower()),
    ],
)
def test_a_right_answer_is_right_whatever_its_type(name, given):
    assert check(name, given).verdict == "right"


@pytest.mark.parametrize("given", [np.array([32]), np.array([32, 32]), [32], "32", np.nan])
def test_what_only_holds_the_answer_is_wrong(given):
    assert check("stock_size", given).verdict == "wrong"


def test_a_game_won_seven_to_six_is_shown():
    checked = check("winner", lambda game: "You" if len(game.books("You")) > 7 else "Computer")
    assert re.search("7 books.*6 books", checked._repr_html_(), re.DOTALL)


OTHER_SOLUTIONS = {
    "can_ask": "def can_ask(hand, rank): return len([c for c in hand if c.rank == rank]) > 0",
    "asks_again": "def asks_again(rank, hand, top):\n"
    "    return sum(card.rank == rank for card in hand) > 0 or top.rank == rank",
    "is_book": "def is_book(cards):\n"
    "    return len(cards) == 4 and all(card.rank == cards[0].rank for card in cards)",
    "winner": 'def winner(game): return "You" if len(game.books("You")) > 6 else "Computer"',
}


def any_inputs(name, rng):
    """Far more varied than the trials, to tell a slip from another way of being right."""
    ranks = rng.sample(RANKS, rng.choice([1, 2, 2, 3, 13]))
    deck = [card for card in DECK if card.rank in ranks]
    rng.shuffle(deck)
    top, hand, rank = deck[0], Hand(in_order(deck[: rng.randint(0, 7)])), rng.choice(ranks)
    if name == "winner":
        books, cut = rng.sample(RANKS, 13), rng.randint(0, 13)
        hands = {"You": "", "Computer": ""}
        return [arrange(hands, books={"You": books[:cut], "Computer": books[cut:]})]
    return {
        "can_ask": [hand, rank],
        "is_lucky": [rank, top],
        "asks_again": [rank, hand, deck[-1]],
        "is_book": [hand],
        "cards_to_draw": [hand, Hand(DECK[: rng.choice([0, 1, 2, 9])])],
    }[name]


@pytest.mark.parametrize("name", EXERCISES)
def test_every_slip_in_a_solution_is_caught(name):
    solutions = [EXERCISES[name].solution, *filter(None, [OTHER_SOLUTIONS.get(name)])]
    right, rng, caught = answer(name, solutions[0]), Random(0), 0
    for source in (slip for solution in solutions for slip in mutants(solution)):
        slip = answer(name, source)
        if check(name, slip).verdict == "wrong":
            caught += 1
            continue
        for given in (any_inputs(name, rng) for _ in range(500)):
            assert slip(*given) == right(*given), f"{source}\nis wrong for {given}, but passes"
    assert caught >= 3


def test_a_first_wrong_answer_gets_a_nudge_and_the_next_the_answer(monkeypatch):
    monkeypatch.setattr("gofish.lessons.exercises.checker._tried", set())
    check("stock_size", ...)
    assert "32" not in check("stock_size", 30).words
    assert check("stock_size", 31).words.endswith("The game says 32.")
