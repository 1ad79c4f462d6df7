"""The odds page. Each exact answer is checked by listing the cases."""

import csv
import io
import json
import re
from base64 import b64decode
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

import pytest
from choosing import used

from gofish.course import explore
from gofish.lessons.probability import cases, counting, trials
from gofish.screens.keeping import DAMAGED
from gofish.screens.probability import TASKS

SIX = list(combinations("2277KK", 2))


def test_the_small_deck():
    assert len({*cases.OUTCOMES}) == len(SIX) == 15
    assert cases.catching("7") == {place for place, hand in enumerate(SIX) if "7" in hand}
    left = [hand for hand in SIX if "K" not in hand]
    given = counting.small_given()
    assert (given.good, given.all) == (sum("7" in hand for hand in left), len(left)) == (5, 6)
    assert counting.small_chance().answer == "9/15 = 3/5 = 0.6 = 60%"


@pytest.mark.parametrize(("rank", "unseen"), [("7", 3), ("9", 2), ("K", 1)])
def test_the_first_ask(rank, unseen):
    """Of the 45 places where the cards could be, the first seven are the computer's hand."""
    places = list(combinations(range(45), unseen))
    assert cases.first_catch(rank) == pytest.approx(sum(min(at) < 7 for at in places) / len(places))
    assert cases.first_book(rank) == pytest.approx(sum(max(at) < 7 for at in places) / len(places))


def test_one_card_among_many():
    king, clue = counting.last_king(), counting.miss_clue()
    assert king.good / king.all == pytest.approx(cases.first_catch("K"))
    places = list(combinations(range(37), 3))  # of the three sevens, in the stock
    assert Fraction(clue.good, clue.all) == Fraction(sum(0 in at for at in places), len(places))


def test_a_dealt_book():
    """A hand's shape is how many ranks it has four, three, two and one of."""
    hands = {True: 0, False: 0}
    for shape in product(range(2), range(3), range(4), range(8)):
        if sum(size * ranks for size, ranks in zip((4, 3, 2, 1), shape, strict=True)) == 7:
            hands[shape[0] > 0] += prod(
                comb(13 - sum(shape[:n]), ranks) * comb(4, 4 - n) ** ranks
                for n, ranks in enumerate(shape)
            )
    assert sum(hands.values()) == comb(52, 7)
    assert cases.dealt_book() == Fraction(hands[True], comb(52, 7))


@pytest.mark.parametrize(
    "typed", ["3/5", " 9 / 15", "0.6", "0,6", ".60", "60%", "60 %", "⅗", "3 in 5", "9 de 15"]
)
def test_one_answer_however_it_is_typed(typed):
    assert counting.small_chance().reply(typed)[0] is True


def test_a_rounded_answer_needs_two_places():
    reply = counting.small_given().reply
    assert [reply(typed)[0] for typed in ("83%", "0.833", "0.8", "0.84", "83")] == [
        True,
        True,
        None,
        False,
        None,
    ]


def test_each_usual_slip_has_its_own_reply():
    slips = [
        "2/6",
        "4/6",
        "8/15",
        "1/15",
        "50%",
        "6/15",
        "9",
        "15/9",
        "9:6",
        "60",
        "7",
        "0.61",
        "x",
        "9:15",
    ]
    replies = [counting.small_chance().reply(typed) for typed in slips]
    assert not any(is_right for is_right, _ in replies)
    assert len({words for _, words in replies}) == len(slips)


@pytest.mark.parametrize("typed", ["", "1/0", "9" * 5000, "-0.6", "nan", "<b>", "1e9999"])
def test_what_is_no_chance_is_no_mistake(typed):
    screen = used(explore("small-chance").screen, f"answer={typed}")
    assert "Type a fraction" in screen.state["beside"]["html"]
    assert "<b>" not in screen.state["beside"]["html"]
    assert screen.state["answers"] == []


@pytest.mark.parametrize(
    "make", [trials.small_runs, trials.first_ask, trials.likeliest_ask, trials.dealt_book]
)
def test_runs_settle_at_the_exact_chance(make):
    runs = trials.Runs(make(), seed=1)
    runs.more(10**9)
    chance, total = runs.experiment.chance, len(trials.RUNS) * trials.MOST_TRIALS
    share = sum(counts[-1] for counts in runs.counts.values()) / total
    assert share == pytest.approx(chance, abs=3 * (chance * (1 - chance) / total) ** 0.5)
    if compared := [chance for _, chance in runs.experiment.compared]:
        assert compared.index(max(compared)) == runs.experiment.answer


def test_the_csv_has_the_trials_that_were_drawn_and_reset_starts_again():
    screen = used(explore("small-runs").screen, "deal-10", "deal-100", "save")
    [data] = re.findall(r"base64,([^\"]*)", screen.state["beside"]["html"])
    rows = list(csv.DictReader(io.StringIO(b64decode(data).decode("utf-8-sig"))))
    assert len(rows) == 440
    assert all(row["A catch"] == str(int("7" in row["cards"])) for row in rows)
    catches = sum(int(row["A catch"]) for row in rows if row["run"] == "B")
    assert f"B: {catches} of 110" in screen.state["beside"]["html"]
    assert "B: 0 of 0" in used(screen, "reset").state["beside"]["html"]


def test_marking_tells_what_is_wrong_and_the_board_hears_it():
    screen = used(explore("small-miss").screen, "hand-0", "check")
    assert "2♦ 2♣ has no kings" in screen.state["beside"]["html"]
    assert [one["right"] for one in screen.state["answers"]] == [False]
    used(screen, "hand-0", *(f"hand-{n}" for n, hand in enumerate(SIX) if "K" in hand), "check")
    assert [(one["right"], one["finishes"]) for one in screen.state["answers"]] == [(True, True)]


@pytest.mark.parametrize("id", TASKS)
def test_a_task_comes_back_as_it_was(id):
    first = explore(id).screen
    for choice in ("hint", "guess-0", "hand-3", "check", "answer=1/2", "deal-100"):
        if kept := used(first, choice).state["kept"]:
            assert (
                used(explore(id).screen, f"resume={kept}").state["beside"] == first.state["beside"]
            )
    damage = {"marked": 7, "trials": "x"} if "typed" not in kept else {"version": "x"}
    assert (
        used(explore(id).screen, f"resume={json.dumps(json.loads(kept) | damage)}").state["note"]
        == DAMAGED
    )
