"""Seeded games for the tests of odds, the expert and advice, and a full count to check them by."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

from gofish import PRACTICE, TRADITIONAL, Rules, deal, strategy
from gofish.engine.cards import DECK
from gofish.engine.game import Game

NAMES = ("You", "Computer", "<b>Zoë</b>", "O'Neil", "al", "Betty")
TABLES = [
    (PRACTICE, 2),
    (PRACTICE, 4),
    (TRADITIONAL, 2),
    (TRADITIONAL, 6),
    (Rules(book_size=2), 2),
    (Rules(book_size=2, refill=3, turn_to_asked=True), 5),
    (Rules(named_card=True), 2),
    (Rules(named_card=True, hand_size=12, face_value=True), 3),
    (Rules(named_card=True, book_size=2, refill=5), 4),
    (Rules(hand_size=1), 3),
    (Rules(hand_size=25), 2),
]


def positions(rules, seats, seed, player="random"):
    """Each position of one game, with the ask that was made in it."""
    game, rng = deal(rules, NAMES[:seats], seed=seed), Random(seed)
    while not game.is_over:
        ask = strategy(player)(game.view(game.turn), rng)
        yield game, ask
        game = game.ask(*ask)


def caught(game, ask):
    return [card for card in game.hand(ask.player).of(ask.rank) if ask.suit in (None, card.suit)]


def full_counts(rules, seats, seed, ranks=3, each=2):
    """Plays a game with a few ranks. At each of your turns: your view, and the true chances.

    It uses the engine alone: every deal is replayed, and kept while it gives you the same view.
    """
    rng, names = Random(seed), NAMES[:seats]
    cards, size = rng.sample(DECK[: 4 * ranks], 4 * ranks), rules.book_size
    books = {"You": tuple(DECK[n : n + size] for n in range(4 * ranks, 52, size))}

    def replay(order, asks):
        hands = {name: order[n * each : (n + 1) * each] for n, name in enumerate(names)}
        stock = (*order[seats * each :], *[card for card in cards if card not in order])
        game = Game(rules, hands, stock, books, names[-1])
        for ask in asks:
            game = game.ask(*ask)
        return game

    def left(order):
        return [card for card in cards if card not in order]

    deals = {tuple(cards[:each]): 1.0}
    for _ in names[1:]:
        deals = {order + hand: 1.0 for order in deals for hand in combinations(left(order), each)}
    real, asks = replay(tuple(cards), []), []
    while not real.is_over and len(asks) < 14:
        view, dealt = real.view("You"), len(cards) - len(real.stock)
        ask = rng.choice(real.legal_asks())
        fits, catches, total = {}, Counter(), 0
        for start, weight in deals.items():
            for drawn in permutations(left(start), dealt - len(start)):
                game = replay(start + drawn, asks)
                if game.view("You") == view:
                    total += weight
                    for mine in view.legal_asks():
                        catches[mine] += weight * bool(caught(game, mine))
                    if ask in game.legal_asks():
                        fits[start + drawn] = weight / len(game.legal_asks())
        if real.turn == "You":
            yield view, {mine: catches[mine] / total for mine in view.legal_asks()}
        deals, real = fits, real.ask(*ask)
        asks.append(ask)
