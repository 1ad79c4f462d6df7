import pytest

from gofish.widgets.odds_questions import DealtBook, FirstAsk, GoFishClue, hands_with_a_book
from gofish.widgets.odds_race import LikeliestAsk


def simulated(question, times):
    panel = question(seed=1)
    assert not panel.tried  # the page opens without simulating
    panel.simulate(times)
    return panel.tally


def test_counting_hands_with_a_book():
    assert hands_with_a_book(7) == 224_848
    assert hands_with_a_book(4) == 13
    assert hands_with_a_book(52) == 1  # thirteen books, but one hand


def test_simulating_agrees_with_counting():
    assert simulated(DealtBook, 30_000)[4] == pytest.approx(30_000 / 595, abs=20)
    tally = simulated(FirstAsk, 10_000)
    assert [tally[rank] for rank in "79K"] == pytest.approx([4055, 2899, 1556], abs=150)
    tally = simulated(GoFishClue, 10_000)
    assert tally["drew one"] / tally["fits"] == pytest.approx(3 / 37, abs=0.012)


def test_greedy_catches_more_and_gives_more_away():
    tally = simulated(LikeliestAsk, 100)
    greedy, chancy = (
        tally[name, "caught"] / tally[name, "guessed"] for name in ("Greedy", "Chancy")
    )
    assert greedy > chancy
    assert tally["Greedy", "gave"] > tally["Chancy", "gave"]


@pytest.mark.parametrize(
    ("question", "slider", "values"),
    [
        (DealtBook, "size", range(4, 27)),
        (FirstAsk, "held", range(1, 4)),
        (GoFishClue, "draws", range(13)),
        (LikeliestAsk, "ranks", range(2, 11)),
    ],
)
def test_each_stop_of_a_slider_draws_something_new(question, slider, values):
    panel = question()
    pictures = set()
    for value in values:
        setattr(panel, slider, value)
        pictures.add(panel.count())
    assert len(pictures) == len(values)
