"""Positions that have broken other Go Fish programs."""

import pytest

from gofish import TRADITIONAL, IllegalAsk, Rules, arrange, deal
from gofish.engine.events import Refilled, TurnPassed
from gofish.engine.notation import (
    read_asks,
    read_rules,
    write_asks,
    write_game,
    write_rules,
)
from gofish.i18n.breaches import Breach


def holds(game, name="You"):
    return str(game.hand(name))


def test_an_empty_hand_may_be_asked_and_draws_only_on_its_own_turn():
    caught = arrange({"You": "7S KS", "Computer": "7H"}, "KH 2C").ask(7)
    assert (holds(caught, "Computer"), caught.turn) == ("no cards", "You")
    missed = caught.ask(7)
    assert (holds(missed), holds(missed, "Computer")) == ("7♠ 7♥ K♠ K♥", "2♣")
    assert [type(event) for event in missed.events[-2:]] == [TurnPassed, Refilled]


def test_a_book_that_empties_the_hand_is_followed_by_a_draw():
    game = arrange({"You": "7S 7H 7D", "Computer": "7C KS"}, "KH").ask(7)
    assert (game.books("You"), holds(game), game.turn) == (("7",), "K♥", "You")
    assert game.legal_asks() == [("K", "Computer", None)]


def test_a_dealt_book_goes_down_and_is_not_replaced():
    game = arrange({"You": "7S 7H 7D 7C 2S 3S 4S", "Computer": "5S 6S 8S 9S 10S JS QS"})
    assert (game.books("You"), holds(game), len(game.stock)) == (("7",), "2♠ 3♠ 4♠", 38)


def test_a_book_from_an_unlucky_fish_goes_down_and_the_turn_passes():
    game = arrange({"You": "KS KH KD 7S", "Computer": "2S"}, "KC").ask(7)
    assert (game.books("You"), holds(game), game.turn) == (("K",), "7♠", "Computer")


def test_a_catch_takes_every_card_and_draws_none():
    before = arrange({"You": "7S", "Computer": "7H 7D 2S"})
    game = before.ask(7)
    assert (holds(game), game.turn, game.stock) == ("7♠ 7♥ 7♦", "You", before.stock)


def test_a_refused_ask_changes_nothing():
    game = arrange({"You": "7S", "Computer": "KS"})
    with pytest.raises(IllegalAsk, match=r"You have no kings.*You can ask for sevens"):
        game.ask("K")
    assert game == arrange({"You": "7S", "Computer": "KS"})


def test_play_goes_on_with_no_stock():
    books = {"You": "A 2 3 4 5", "Computer": "6 8 9 10 J Q"}
    game = arrange({"You": "7S 7H KS", "Computer": "KH KD KC 7D"}, "7C", books).ask(7).ask(7)
    assert (game.books("You")[-1], game.stock, game.turn, game.winners) == ("7", (), "You", ())
    game = game.ask("kings")
    assert (game.score("You"), game.score("Computer"), game.winners) == (7, 6, ("You",))
    assert (game.turn, game.legal_asks()) == (None, [])
    with pytest.raises(IllegalAsk, match="over"):
        game.ask(7)


OTHER_RANKS = {"A": "A 2 3 4 5 6 8 9 10 J Q"}


def test_a_miss_with_no_stock_draws_nothing():
    game = arrange({"A": "7S 7H", "B": "KS KH", "C": "7D 7C KD KC"}, books=OTHER_RANKS).ask(7, "B")
    assert (holds(game, "A"), game.turn) == ("7♠ 7♥", "B")


def test_a_seat_with_no_cards_and_no_stock_is_skipped_and_cannot_be_asked():
    game = arrange({"A": "7S 7H", "B": "", "C": "KS KH", "D": "7D 7C KD KC"}, books=OTHER_RANKS)
    assert game.ask(7, "C").turn == "C"
    with pytest.raises(IllegalAsk, match=r"B has no cards.*C or D"):
        game.ask(7, "B")


def test_the_traditional_turn_goes_to_the_player_who_was_asked():
    game = arrange({"A": "7S", "B": "2S", "C": "3S"}, "KH", rules=TRADITIONAL).ask(7, "C")
    assert (holds(game, "A"), game.turn) == ("7♠ K♥", "C")


def test_the_givers_empty_hand_ends_a_traditional_game():
    hands = {"A": "7S 2S", "B": "7H", "C": "3S"}
    game = arrange(hands, books={"A": "K", "C": "Q"}, rules=TRADITIONAL).ask(7, "B")
    assert game.winners == ("A", "C")


def test_three_of_a_kind_under_pairs_keeps_one():
    game = arrange({"You": "7S 7H 7D 2S", "Computer": "KS"}, rules=Rules(book_size=2))
    assert (game.books("You"), holds(game)) == (("7",), "2♠ 7♦")


def test_only_the_named_card_answers_or_is_lucky():
    before = arrange({"You": "7S", "Computer": "7H"}, "7C", rules=Rules(named_card=True))
    game = before.ask(7, suit="diamonds")
    assert (holds(game), holds(game, "Computer"), game.turn) == ("7♠ 7♣", "7♥", "Computer")
    assert before.ask(7, suit="C").turn == "You"
    with pytest.raises(IllegalAsk, match="You hold the seven of spades"):
        before.ask(7, suit="S")


def test_a_refill_that_all_goes_into_books_is_drawn_again():
    game = arrange({"You": "", "Computer": "KS"}, "2S 2H 3S 4S", rules=Rules(book_size=2, refill=2))
    assert (game.books("You"), holds(game)) == (("2",), "3♠ 4♠")


def test_face_values():
    game = arrange(
        {"You": "7S", "Computer": "7H"},
        books={"You": "A 2", "Computer": "K Q J 10"},
        rules=Rules(face_value=True),
    )
    assert (game.score("You"), game.score("Computer")) == (17, 46)


def test_an_ask_from_legal_asks_can_be_played_whole():
    for game in (deal(seed=1), deal(Rules(named_card=True), list("ABC"), seed=1)):
        assert all(game.ask(ask) == game.ask(*ask) for ask in game.legal_asks())


THREE = {"A": "7S 7H", "B": "", "C": "2S 7D"}


@pytest.mark.parametrize(
    ("rules", "ask", "breach"),
    [
        (Rules(), ("7",), Breach("no-player", players=["C"])),
        (Rules(), ("7", "A"), Breach("yourself", player="A", players=["C"])),
        (Rules(), ("7", "B"), Breach("empty-hand", player="B", players=["C"])),
        (Rules(), ("2", "C"), Breach("not-held", "2", held=["7"])),
        (Rules(), ("K", "C"), Breach("in-a-book", "K", held=["7"])),
        (Rules(), ("7D", "C"), Breach("one-card", "7", "D", held=["7"])),
        (Rules(named_card=True), ("7", "C"), Breach("no-suit", "7", held=["7"])),
        (Rules(named_card=True), ("7S", "C"), Breach("own-card", "7", "S", held=["7"])),
    ],
)
def test_why_an_ask_is_illegal_is_data(rules, ask, breach):
    with pytest.raises(IllegalAsk) as refused:
        arrange(THREE, books={"C": "K"}, rules=rules).ask(*ask)
    assert refused.value.breach == breach
    assert refused.value.args == (str(breach),)


def test_why_a_game_ended_is_data():
    books = {"A": "A 2 3 4 5 6", "B": "8 9 10 J Q"}
    games = {
        ("all-books", None): arrange(
            {"A": "7S 7H 7D", "B": "7C"}, books={**books, "B": "8 9 10 J Q K"}
        ),
        ("empty-hand", "B"): arrange({"A": "7S 2S", "B": "7H"}, rules=TRADITIONAL),
        ("empty-stock", None): arrange(
            {"A": "7S 7H 7D KS", "B": "KH KD KC"}, books=books, rules=TRADITIONAL
        ),
    }
    for ending, game in games.items():
        assert game.ending is None
        assert game.ask(7).ending == game.ask(7).view("B").ending == ending


@pytest.mark.parametrize("rules", ["practice", "traditional", "book_size-2,named_card,refill-3"])
def test_a_game_is_read_back_from_its_notation(rules):
    history = [deal(read_rules(rules), list("ABC"), "A", seed=2**128)]
    while asks := history[-1].legal_asks():
        history.append(history[-1].ask(asks[len(history) * 7 % len(asks)]))
    assert write_rules(history[0].rules) == rules
    assert read_asks(write_game(history[-1])["asks"], history[0]) == history
    assert read_asks(write_asks(history[9], since=history[4]), history[4]) == history[4:10]
