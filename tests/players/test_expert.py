"""Its asks are pinned in tests/released, and benchmarks/expert.py measures how often it wins."""

from itertools import islice

import pytest
from analysis.odds_games import TABLES, positions

from gofish import PRACTICE, arrange
from gofish.players.expert import best_asks
from gofish.players.memory import Memory


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_a_table_of_experts_plays_legally_to_the_end(rules, seats):
    for seed in range(2):
        *_, (game, ask) = islice(positions(rules, seats, seed, "expert"), 1000)
        assert game.ask(*ask).is_over  # an illegal ask on the way would have raised


def test_it_never_passes_over_a_known_catch():
    known = 0
    for game, ask in positions(PRACTICE, 2, 4, "expert"):
        knows = Memory(game.view(game.turn))
        if any(map(knows.known_to_hold, game.legal_asks())):
            known += 1
            assert knows.known_to_hold(ask)
    assert known


def test_it_keeps_a_secret_rather_than_make_the_likeliest_ask():
    game = arrange({"You": "4D 7S 7H 9C", "Computer": "3H 3D 5C 8S"}, stock="2C 6H").ask(7).ask(3)
    assert [ask.rank for ask in best_asks(game.view("You"))] == ["7"]
