"""Other decks: the rules, and whole games with decks of every size."""

import itertools
import pickle
from random import Random

import pytest
from engine.test_properties import SEEDS, played, quick
from hypothesis import assume, given
from hypothesis import strategies as st

from gofish import AUTHORS, Deck, IllegalAsk, Rules, arrange, deal, odds, strategy, tournament
from gofish.analysis.advice import advise
from gofish.engine.cards import DECK, RANKS
from gofish.engine.decks import STANDARD
from gofish.engine.events import Asked, HandedOver
from gofish.engine.notation import read_asks, read_rules, write_asks, write_rules
from gofish.players.strategies import STRATEGIES
from gofish.players.turns import take_turn

THIRDS = Deck(
    [
        ["1/2", "0.5", "50%"],
        ["1/4", "0.25", "25%"],
        ["3/4", "0.75", "75%"],
        ["3/10", "0.3", "30%"],
        ["1/3", "0.333", "33%"],
    ],
    name="Fractions",
)
WORDS = Deck([[word] * 4 for word in ("cat", "cot", "7S", "A", "1,000")])


def made(families, size, alike=False):
    return Deck(
        [[f"w{n}" + "x" * (0 if alike else c) for c in range(size)] for n in range(families)]
    )


@st.composite
def dealt(draw):
    deck = made(draw(st.integers(5, 30)), draw(st.integers(2, 4)), draw(st.booleans()))
    seats = draw(st.integers(2, 6))
    size = draw(st.sampled_from([None, None, 1, 2, "all"]))
    switches = ("turn_to_asked", "books_face_down", *["ends_early"] * (size != "all"))
    rules = Rules(
        hand_size=size,
        book_size=draw(st.sampled_from([4] if deck.size == 3 else [4, 2])),
        named_card=deck.all_differ and draw(st.booleans()),
        refill=draw(st.integers(1, 3)),
        **{switch: draw(st.booleans()) for switch in switches},
    )
    assume(seats > 2 if size == "all" else (size or 1) * seats < len(deck.cards))
    return deal(rules, "ABCDEF"[:seats].replace("", " ").split(), seed=draw(SEEDS), deck=deck)


@quick(120)
@given(dealt(), SEEDS)
def test_any_deck_plays_to_the_end_with_every_card_accounted_for(start, seed):
    for game in played(start, seed):
        hands = [game.hand(name) for name in game.players]
        assert sorted([*game.stock, *game.laid, *itertools.chain(*hands)]) == sorted(
            game.deck.cards
        )
        assert all(len(hand.of(rank)) < game.book_size for hand in hands for rank in hand.ranks)
    assert game.rules.ends_early or len(game.laid) == len(game.deck.cards)
    assert read_asks(write_asks(game), start)[-1] == game


@quick(15)
@given(dealt(), st.sampled_from([*STRATEGIES]))
def test_every_player_finishes_and_a_certain_chance_is_true(game, name):
    for move in range(3000):
        if game.is_over:
            return
        if move % 25 == 4:
            view = game.view(game.turn)
            chances = odds(view)
            for ask, chance in chances.items():
                caught = type(game.ask(ask).events[len(game.events) + 1]) is HandedOver
                assert 0 < chance < 1 or caught == bool(chance)
            assert advise(view, chances).ask in chances
        game = take_turn(game, strategy(name))
    pytest.fail("the game did not end")


@pytest.mark.parametrize("name", STRATEGIES)
def test_thirteen_families_of_four_deal_and_play_as_the_standard_deck_does(name):
    deck = made(13, 4)
    ours, theirs = deal(seed=7), deal(seed=7, deck=deck)
    assert [DECK[deck.cards.index(card)] for card in theirs.stock] == [*ours.stock]
    while not ours.is_over:
        ours, theirs = (take_turn(game, strategy(name)) for game in (ours, theirs))
    asks = [[e.rank for e in game.events if type(e) is Asked] for game in (ours, theirs)]
    assert [RANKS[deck.ranks.index(rank)] for rank in asks[1]] == asks[0]
    assert (ours.deck, ours.scores) == (STANDARD, theirs.scores)


@pytest.mark.parametrize(
    ("families", "size", "seats", "each"), [(5, 2, 2, 3), (5, 2, 6, 1), (5, 4, 2, 7), (6, 3, 3, 4)]
)
def test_the_usual_hand_leaves_a_quarter_of_the_deck(families, size, seats, each):
    assert Rules().cards_each(seats, made(families, size)) == each


def test_authors_deals_every_card_to_three_or_more():
    game = deal(AUTHORS, ["A", "B", "C"], seed=1)
    sizes = [game.hand_size(name) + 4 * len(game.books(name)) for name in "ABC"]
    assert (sizes, game.stock) == ([18, 17, 17], ())
    assert read_rules("authors") == read_rules("hand_size-all,named_card") == AUTHORS
    assert read_rules(write_rules(Rules(hand_size="all"))) == Rules(hand_size="all")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: deal(AUTHORS), "three players or more"),
        (lambda: Rules(hand_size="all", ends_early=True), "can't end early"),
        (lambda: deal(Rules(book_size=2), deck=THIRDS), "families of 2 or 4"),
        (lambda: deal(Rules(face_value=True), deck=THIRDS), "standard deck"),
        (lambda: arrange({"A": [], "B": []}, rules=AUTHORS, deck=WORDS), "must all differ"),
        (lambda: deal(Rules(hand_size=8), deck=THIRDS), "Deal 7 each at most"),
        (lambda: deal(deck="fractions"), "Deck.named"),
        (lambda: made(4, 2), "5 to 30 families"),
        (lambda: made(31, 2), "5 to 30 families"),
        (lambda: made(5, 5), "2, 3 or 4"),
        (lambda: Deck(["cat"] * 5), "list of faces"),
        (lambda: arrange({"A": ["0.5", "0.5"], "B": []}, deck=THIRDS), 'no more of "0.5"'),
        (lambda: arrange({"A": ["Cat"], "B": []}, deck=WORDS), 'shows "Cat"'),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(make, why):
    with pytest.raises(ValueError, match=why):
        make()


def test_a_repeated_face_is_its_next_copy_and_a_name_is_never_read_as_a_playing_card():
    game = arrange({"You": ["7S", "A", "7S"], "Computer": ["7S", "1,000"]}, ["A"], deck=WORDS)
    assert [*game.hand("You")] == [("7S", "S"), ("7S", "H"), ("A", "S")]
    after = game.ask("7S")
    assert after.events[1].cards == (("7S", "D"),)
    assert write_asks(after) == "2-1"
    assert WORDS.face(after.stock[0]) == "A"
    assert repr(arrange({"You": "AS", "Computer": "AH"}).ask("A").events[1].cards) == "(A♥,)"


def test_an_ask_shows_a_card_only_if_it_names_one_that_the_asker_holds():
    game = arrange({"You": ["1/2", "50%"], "Computer": ["1/4"]}, ["25%"], deck=THIRDS)
    shown = {typed: game.ask(typed).events[0].shown for typed in ("1/2", "0.5", "50%")}
    assert shown == {"1/2": None, "0.5": None, "50%": ("1/2", "D")}
    assert game.ask(game.hand("You")[0]).events[0].shown == ("1/2", "S")
    after = game.ask("50%")
    assert after.view("Computer").events[0] == ("You", "Computer", "1/2", None)
    assert after.view("Computer").to_records()[0]["cards"] == "50%"
    assert write_asks(after) == "0d-1"
    assert after != game.ask("1/2")
    assert after == read_asks("0d-1", game)[-1] == pickle.loads(pickle.dumps(after))
    with pytest.raises(IllegalAsk, match="You have no cards like “1/4”"):
        game.ask("25%")


def test_under_named_card_a_face_names_the_card():
    hands = {"You": ["0.5"], "Computer": ["1/2", "50%"]}
    game = arrange(hands, rules=Rules(named_card=True), deck=THIRDS)
    assert [repr(game.ask(face).events[1].cards) for face in ("1/2", "50%")] == ["(1/2,)", "(50%,)"]


def test_a_tournament_takes_a_deck():
    results = tournament(["memory", "random"], games=20, deck=THIRDS)
    assert {row["score"] for row in results.to_records()} <= {*range(6)}
    assert sum(row["score"] for row in results.to_records()) == 5 * 20


def test_the_first_chance_in_a_small_deck_agrees_with_a_count_of_deals():
    deck, rng = made(6, 3), Random(1)
    hand = ["w0", "w1", "w1x"]
    rest = [card for card in deck.cards if card not in deck.read_cards(hand)]
    games = [arrange({"A": hand, "B": rng.sample(rest, 3)}, deck=deck) for _ in range(2000)]
    games = [game for game in games if not game.events]
    for ask, chance in odds(games[0].view("A")).items():
        share = sum(bool(game.hand("B").of(ask.rank)) for game in games) / len(games)
        assert share == pytest.approx(chance, abs=0.03)
