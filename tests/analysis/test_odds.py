from collections import defaultdict
from random import Random

import pytest
from analysis.odds_games import TABLES, caught, full_counts, positions

from gofish import PRACTICE, TRADITIONAL, Rules, arrange, deal, odds
from gofish.analysis.advice import advise
from gofish.analysis.odds import weighing
from gofish.analysis.odds.clues import Clues
from gofish.players.expert import expert_player


def by_rank(game):
    return {ask.rank: chance for ask, chance in odds(game.view(game.turn)).items()}


def test_the_first_ask():
    game = arrange({"You": "4D 7S 9C 9H KS KH KD", "Computer": "AS 3H 3D 5C 8S 10D QH"})
    shown = {rank: f"{chance:.1%}" for rank, chance in by_rank(game).items()}
    assert shown == {"4": "40.5%", "7": "40.5%", "9": "29.0%", "K": "15.6%"}


def test_a_known_catch_is_1_and_a_known_miss_is_0():
    game = arrange({"You": "7S 4D 9C", "Computer": "4H 2D"}, stock="7H")
    assert by_rank(game.ask(7))["7"] == 0  # after a lucky fish
    game = arrange({"You": "7S 9C", "Computer": "4H 2D"}, stock="KH 2C 4S 3C")
    assert by_rank(game.ask(7).ask(4).ask(9).ask(2))["4"] == 1


def test_a_miss_that_only_counting_shows_is_0():
    game = arrange({"You": "7S 9C 5H", "Computer": "4H"}, stock="2C 3S 5D", turn="Computer")
    game = game.ask(4).ask(7).ask(2)  # its first two cards were a four and a two
    assert 0 < by_rank(game)["9"] < 0.1  # but its third could be a nine
    assert by_rank(game.ask(5))["9"] == 0  # its third was a five


def test_silence_is_evidence():
    game = arrange({"You": "7S 9C 2H", "Computer": "4H 5D 6C"}, stock="2C 8S 2D 8H AS 8D AH JS")
    for _ in range(4):
        game = game.ask(7).ask(4)
    clues = Clues(game.view("You"))
    clues.occasions.clear()  # the same record, with every deal that fits counted equally
    _, beliefs = weighing.weigh(clues)
    equally = 1 - beliefs["Computer", "9"][0]
    assert by_rank(game)["9"] < equally - 0.02


SMALL = [
    (PRACTICE, 2, 3),
    (TRADITIONAL, 3, 2),
    (Rules(book_size=2, refill=3), 2, 2),
    (Rules(named_card=True), 2, 2),
    (Rules(named_card=True, book_size=2), 3, 2),
]


@pytest.mark.parametrize(("rules", "seats", "each"), SMALL)
def test_small_positions_match_a_full_count(rules, seats, each):
    uncertain = 0
    for seed in (1, 2):
        for view, truth in full_counts(rules, seats, seed, each=each):
            chances = odds(view)
            assert chances == pytest.approx(truth, abs=1e-6)
            for ask, chance in truth.items():
                assert (chances[ask] in (0, 1)) == (chance in (0, 1))
                uncertain += 0 < chance < 1
    assert uncertain


def test_the_approximation_is_near_the_count(monkeypatch):
    views = [game.view(game.turn) for game, _ in positions(PRACTICE, 2, 1)][-30::2]
    monkeypatch.setattr(weighing, "_is_small", lambda *_: True)
    counted = list(map(odds, views))
    monkeypatch.setattr(weighing, "_is_small", lambda *_: False)
    errors = [
        abs(chance - exact[ask])
        for view, exact in zip(views, counted, strict=True)
        for ask, chance in odds(view).items()
        if 0 < chance < 1
    ]
    assert 0 < sum(errors) / len(errors) < 0.02


def test_chances_come_true_about_as_often_as_they_say():
    groups = defaultdict(list)
    for seed in range(40):
        for game, _ in list(positions(PRACTICE, 2, seed))[seed % 20 :: 20]:
            for ask, chance in odds(game.view(game.turn)).items():
                if 0 < chance < 1:
                    groups[chance > 0.25].append(bool(caught(game, ask)) - chance)
    for errors in groups[False], groups[True]:
        assert len(errors) > 200
        assert abs(sum(errors) / len(errors)) < 0.05


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_certainty_is_never_wrong_even_against_uneven_players(rules, seats):
    played = list(positions(rules, seats, 2, "expert"))
    for game, _ in played[:: len(played) // 4 + 1]:
        chances = odds(game.view(game.turn))
        assert list(chances) == game.legal_asks()
        assert chances.is_estimate == ((rules, seats) != (PRACTICE, 2))
        for ask, chance in chances.items():
            assert 0 < chance < 1 or chance == bool(caught(game, ask))


def test_nothing_depends_on_a_hidden_card():
    games = [
        arrange({"You": "7S 9C KD", "Computer": theirs}, stock=stock).ask(7).ask(4)
        for theirs, stock in [("4H 9D 9S", "2C 7H"), ("4S 3D QS", "2C 5H 7D")]
    ]
    one, other = (game.view("You") for game in games)
    assert odds(one) == odds(other)
    assert advise(one) == advise(other)
    assert expert_player(one, Random(1)) == expert_player(other, Random(1))


def test_it_says_what_it_assumes_and_keeps_names_as_text():
    practice, big = (
        odds(deal(seed=1).view("You")),
        deal(TRADITIONAL, ["A", "<b>Z</b>", "C"], seed=1),
    )
    assert "choose evenly" in repr(practice)
    assert "estimate" not in repr(practice)
    assert "40.5%" in practice._repr_html_()
    estimate = odds(big.view("A"))
    assert "estimate" in repr(estimate)
    assert "estimate" in estimate._repr_html_()
    assert "&lt;b&gt;Z" in estimate._repr_html_()
    assert odds(big.view("C")) == {}


def test_a_game_is_refused_with_the_way_out():
    with pytest.raises(TypeError, match=r"not the whole game.*game\.view\(game\.turn\)"):
        odds(deal())
