"""The strongest built-in player. It takes every sure catch, and otherwise guards its secrets."""

from operator import mul
from random import Random

from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.hunches import Hunches
from gofish.players.memory import Memory
from gofish.players.simple import on_turn

# An ask's score is the sum of its terms (see `_practice_scores`), each times a weight. There is a
# row of weights for how many of the rank you hold, and whether you have told that you hold it.
# benchmarks/tune_expert.c prints this table.
WEIGHTS = {
    #                 1   catch   lucky    left    both  no place unknown theirs    told
    (1, False): ( -4.73,   6.11, -15.97, -18.21,  -8.45,   4.94,   4.77,  -1.15,   2.92),
    (1, True):  ( -1.09,  -9.36,  -2.83,   1.04,  -2.83,   3.05,  -2.21,   0.97,   0.05),
    (2, False): ( -3.05,   7.12,  -4.66, -11.59,  -1.78,   0.65,   4.55,  -1.26,   2.69),
    (2, True):  (  1.23,  -6.82,  -2.00,   6.31,   1.67,   0.75,  -3.56,   1.31,  -1.32),
    (3, False): ( -0.19,   3.52,  -1.46,  -0.75,   2.58,  -2.70,   3.40,  -1.54,   2.58),
    (3, True):  (  4.41,   3.01,  -5.06,  15.80,  11.52,  -6.86,  -3.86,   1.82,  -3.20),
}  # fmt: skip
SURE = 1000

# At other tables, an ask's score is its chance of a catch, and these on top.
ALREADY_TOLD = 0.2  # not with pairs, where a secret is soon gone anyway
EACH_CARD_HELD = 0.2


def expert_player(view: View, rng: Random) -> Ask:
    """Weighs the chance of a catch against what the ask would give away."""
    return rng.choice(on_turn(best_asks(view)))


def best_asks(view: View) -> list[Ask]:
    """The asks that share the top score."""
    asks, rules = view.legal_asks(), view.rules
    if len(asks) < 2:
        return asks
    tuned = len(view.players) == 2 and view.book_size == 4 and not rules.named_card
    scores = (_practice_scores if tuned else _rough_scores)(view, asks)
    best = max(scores)
    return [ask for ask, score in zip(asks, scores, strict=True) if score == best]


def _practice_scores(view: View, asks: list[Ask]) -> list[float]:
    """Scores for two seats, asking by rank, with books of four."""
    other = asks[0].player or ""
    hunches, ranks = Hunches(view), [card.rank for card in view.hand]
    theirs, told = hunches.theirs, hunches.told
    stock, unknown = view.stock_size, view.hand_size(other) - sum(theirs.values())
    if not stock or not theirs.keys().isdisjoint(ranks):
        return [
            SURE + ranks.count(rank) + theirs.get(rank, 0) if rank in theirs or not stock else 0
            for rank, _, _ in asks
        ]

    scores = []
    for rank, _, _ in asks:
        held = ranks.count(rank)
        places = min(unknown, hunches.places(rank))
        catch = 1 - (stock / (places + stock)) ** (4 - held)
        lucky = (1 - catch) * min(1, (4 - held) / stock)
        left = stock / max(len(view.deck.cards) - 14, stock)
        terms = 1, catch, lucky, left, catch * left, not places
        table = unknown / 4, len(theirs) / 4, len(told) / 4
        scores.append(sum(map(mul, terms + table, WEIGHTS[held, rank in told])))
    return scores


def _rough_scores(view: View, asks: list[Ask]) -> list[float]:
    """Scores for any table. A sure miss comes last, so that every miss teaches it something."""
    memory, ranks = Memory(view), [card.rank for card in view.hand]
    told = memory.holds[view.player] if view.book_size > 2 else {}
    scores = []
    for ask in asks:
        chance, no_secret = memory.chance(ask), ALREADY_TOLD if ask.rank in told else 0
        score = chance + no_secret + EACH_CARD_HELD * ranks.count(ask.rank)
        if memory.sure_miss(ask):
            score -= SURE
        scores.append(score + SURE if chance == 1 else score)
    return scores
