"""The search for certain asks stops at its limit, and then claims only what it has proved."""

from random import Random

import pytest
from analysis.odds_games import caught, positions

from gofish import PRACTICE, Ask, Rules, arrange, deal, odds
from gofish.analysis.odds import certainty
from gofish.analysis.odds.clues import Clues
from gofish.analysis.review import highlights


def test_a_hard_position_stops_at_the_limit(monkeypatch):
    game, rng = deal(Rules(named_card=True, book_size=2), list("ABCDEF"), seed=1), Random(1)
    for _ in range(33):
        game = game.ask(*rng.choice(game.legal_asks()))
    matchings, match = [], certainty._match
    monkeypatch.setattr(certainty, "_match", lambda *args: matchings.append(1) or match(*args))
    _, finished = certainty.certain_asks(Clues(game.view(game.turn)))
    assert (len(matchings), finished) == (certainty.MOST_TRIES, False)
    chances = odds(game.view(game.turn))
    assert chances == odds(game.view(game.turn))
    assert list(chances) == game.legal_asks()
    assert all(
        0 < chance < 1 or chance == len(caught(game, ask)) for ask, chance in chances.items()
    )


@pytest.mark.parametrize("tries", [0, 1])
def test_an_unproved_ask_is_an_estimate_and_never_0(monkeypatch, tries):
    game = arrange({"You": "7S 9C 5H", "Computer": "4H"}, stock="2C 3S 5D", turn="Computer")
    view, nines = game.ask(4).ask(7).ask(2).ask(5).view("You"), Ask("9", "Computer")
    assert (odds(view)[nines], odds(view).is_estimate) == (0, False)
    monkeypatch.setattr(certainty, "MOST_TRIES", tries)
    assert 0 < odds(view)[nines] < 0.001
    assert "An estimate" in repr(odds(view))
    assert odds(view)[Ask("5", "Computer")] == 0  # memory needs no search


def test_the_review_faults_nothing_on_an_unfinished_search(monkeypatch):
    game = arrange({"You": "7S 9C", "Computer": "4H 9D 2D"}, stock="3C 2C 4S 5C")
    asks = [(game.ask(7).ask(4).ask(7).ask(2).view("You"), Ask("9"))]
    assert [found.good for found in highlights(asks)] == [False]
    monkeypatch.setattr(certainty, "MOST_TRIES", 0)
    assert highlights(asks) == []


def test_a_practice_game_stays_far_below_the_limit(monkeypatch):
    monkeypatch.setattr(certainty, "MOST_TRIES", certainty.MOST_TRIES // 10)
    for game, _ in positions(PRACTICE, 2, 17):
        assert certainty.certain_asks(Clues(game.view(game.turn)))[1]
