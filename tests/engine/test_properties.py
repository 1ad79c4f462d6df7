"""Whole games under every mix of rules."""

import itertools
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Rules, arrange, deal, strategy
from gofish.engine.cards import DECK
from gofish.engine.events import Fished, Refilled
from gofish.players.strategies import STRATEGIES

SWITCHES = ("named_card", "ends_early", "turn_to_asked", "books_face_down", "face_value")
MIXES = [
    {"book_size": size, **dict(zip(SWITCHES, on, strict=True))}
    for size in (4, 2)
    for on in itertools.product((False, True), repeat=len(SWITCHES))
]
SEEDS = st.integers(0, 10**6)


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@st.composite
def dealt(draw, mix=None, seats=None):
    seats = seats or draw(st.integers(2, 6))
    rules = Rules(
        hand_size=draw(st.none() | st.integers(1, 51 // seats)),
        refill=draw(st.integers(1, 8)),
        **(mix or draw(st.sampled_from(MIXES))),
    )
    players = list("ABCDEF"[:seats])
    return deal(rules, players, draw(st.sampled_from(players)), draw(SEEDS))


def played(game, seed):
    rng = Random(seed)
    yield game
    for _ in range(5000):
        if game.is_over:
            return
        assert game.legal_asks()
        yield (game := game.ask(*rng.choice(game.legal_asks())))
    pytest.fail("the game did not end")


@pytest.mark.parametrize("seats", range(2, 7))
@quick(2)
@given(data=st.data())
def test_every_mix_plays_to_the_end_with_every_card_accounted_for(seats, data):
    for mix in MIXES:
        for game in played(data.draw(dealt(mix, seats)), data.draw(SEEDS)):
            hands = [game.hand(name) for name in game.players]
            cards = [*game.stock, *game.laid, *itertools.chain(*hands)]
            assert len(cards) == 52
            assert set(cards) == set(DECK)
        books = sum(len(game.books(name)) for name in game.players)
        assert books * game.rules.book_size == len(game.laid)
        assert game.rules.ends_early or len(game.laid) == 52
        assert {game.score(name) for name in game.winners} == {max(map(game.score, game.players))}


@quick(30)
@given(dealt(), SEEDS)
def test_asking_leaves_the_game_as_it_was_and_no_book_stays_in_a_hand(game, seed):
    history = list(played(game, seed))
    assert history == list(played(game, seed))
    for game in history:
        for hand in map(game.hand, game.players):
            assert all(len(hand.of(rank)) < game.rules.book_size for rank in hand.ranks)


@quick(30)
@given(dealt(), SEEDS)
def test_a_view_hides_other_seats_draws(game, seed):
    *_, game = played(game, seed)
    for event in game.view("A").events:
        if isinstance(event, Fished):
            assert (event.card is not None) == (event.lucky or event.player == "A")
        if isinstance(event, Refilled):
            assert {card is not None for card in event.cards} == {event.player == "A"}


def test_no_view_or_strategy_depends_on_a_hidden_card():
    """Two hidden cards swap places. If the same asks then look the same, so must all the rest."""
    compared = []

    @quick(150)
    @given(dealt(), SEEDS, st.integers(0, 12))
    def check(start, seed, moves):
        rng, hands = Random(seed), {name: list(start.hand(name)) for name in start.players}
        stock, me = list(start.stock), start.turn
        other = next((name for name in hands if name != me and hands[name]), None)
        if start.events or not other:
            return
        one = arrange(hands, stock, turn=me, rules=start.rules)
        hands[other][0], stock[-1] = stock[-1], hands[other][0]
        two = arrange(hands, stock, turn=me, rules=start.rules)
        swapped = {hands[other][0].rank, stock[-1].rank}
        for _ in range(moves + 1):
            if any(book in swapped for game in (one, two) for n in hands for book in game.books(n)):
                return
            if not one.stock:
                return
            assert one.view(me) == two.view(me)
            assert repr(one.view(me)) == repr(two.view(me))
            for player in map(strategy, STRATEGIES) if one.turn == me else ():
                assert player(one.view(me), Random(1)) == player(two.view(me), Random(1))
                compared.append(player)
            asks = [ask for ask in one.legal_asks() if ask.rank not in swapped]
            if not asks:
                return
            ask = rng.choice(asks)
            one, two = one.ask(*ask), two.ask(*ask)

    check()
    assert len(compared) > 500


def test_a_view_holds_no_path_to_a_hidden_card():
    game = deal(seed=42).ask("8").ask("2")
    view, found, seen = game.view("You"), set(), set()
    todo = [
        getattr(view, slot)
        for kind in type(view).__mro__
        for slot in getattr(kind, "__slots__", ())
        if hasattr(view, slot)
    ]
    while todo:
        thing = todo.pop()
        assert not isinstance(thing, type(game))
        if id(thing) in seen or isinstance(thing, str):
            continue
        seen.add(id(thing))
        if isinstance(thing, type(DECK[0])):
            found.add(thing)
        elif isinstance(thing, int) and thing > len(DECK):  # no count, so a set of cards
            found.update(game.deck.cards_in(thing))
        elif isinstance(thing, dict):
            todo += thing.values()
        elif isinstance(thing, tuple | list | set | frozenset):
            todo += thing
    assert found == set(game.hand("You"))
