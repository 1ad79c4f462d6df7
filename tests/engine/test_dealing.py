"""A deal number is one deal for ever: teachers print it. Never change these expectations."""

import hashlib

from gofish import PRACTICE, TRADITIONAL, Rules, deal


def test_deal_42():
    game = deal(seed=42)
    assert str(game.hand("You")) == "4♦ 8♠ 8♦ 9♠ 10♣ Q♠ Q♣"
    assert str(game.hand("Computer")) == "2♥ 3♠ 3♣ 4♠ 5♣ 6♣ 10♥"
    assert (len(game.stock), game.turn, game.deal_number) == (38, "You", 42)


def test_many_deals():
    games = [deal(seed=seed) for seed in [*range(200), 10**39]]
    cards = repr([(game.hand("You"), game.hand("Computer"), game.stock) for game in games])
    assert hashlib.sha256(cards.encode()).hexdigest().startswith("79f4ab7eb5da3d48")


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    first = deal(Rules(hand_size=1), seed=42)
    deck = [*first.hand("You"), *first.hand("Computer"), *first.stock]
    game = deal(PRACTICE, list("ABC"), dealer="A", seed=42)
    assert game.turn == "B"
    assert [set(game.hand(name)) for name in "BCA"] == [set(deck[n:15:3]) for n in range(3)]
    assert list(game.stock) == deck[15:]


def test_hand_sizes():
    assert deal(TRADITIONAL, seed=1).hand_size("You") == 5
    assert deal(PRACTICE, list("ABCDEF"), seed=1).hand_size("A") == 5
    assert Rules() == PRACTICE
