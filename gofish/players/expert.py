"""The strongest built-in player. It takes every sure catch, and otherwise guards its secrets."""

from operator import mul
from random import Random

from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, Refilled
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.counting import Count

# An ask's score is the sum of its terms (see `_practice_scores`), each times a weight. There is a
# row of weights for how many of the rank you hold, and whether you have told that you hold it.
# benchmarks/tune_expert.c prints this table.
WEIGHTS = {
    #                 1   catch   lucky    left     c*l    none unknown  theirs    told
    (1, False): ( -4.39,   5.83, -16.63, -18.17,  -9.10,   1.84,   4.01,   0.15,   4.00),
    (1, True):  ( -1.70,  -6.90,  -5.09,   1.32,  -1.12,   1.43,  -2.68,   0.94,  -3.44),
    (2, False): ( -3.08,   7.48,  -5.30, -11.32,  -1.76,   4.33,   5.15,  -1.38,   2.22),
    (2, True):  (  1.11,  -5.14,  -3.80,   6.64,   2.48,  -1.51,  -3.69,   1.55,  -1.34),
    (3, False): (  1.23,   6.04,   3.56,  -2.12,   2.40,  -4.46,   3.73,  -2.63,   2.39),
    (3, True):  (  4.57,   0.11,  -7.27,  15.94,  10.07,  -9.67,  -4.16,   2.70,  -2.86),
}  # fmt: skip
SURE = 1000

# At other tables, an ask's score is its chance of a catch, and these on top.
ALREADY_TOLD = 0.2  # not with pairs, where a secret is soon gone anyway
EACH_CARD_HELD = 0.2


def expert_player(view: View, rng: Random) -> Ask:
    """Weighs the chance of a catch against what the ask would give away."""
    return rng.choice(best_asks(view))


def best_asks(view: View) -> list[Ask]:
    """The asks that share the top score."""
    asks, rules = view.legal_asks(), view.rules
    if len(asks) < 2:
        return asks
    tuned = len(view.players) == 2 and rules.book_size == 4 and not rules.named_card
    scores = (_practice_scores if tuned else _rough_scores)(view, asks)
    best = max(scores)
    return [ask for ask, score in zip(asks, scores, strict=True) if score == best]


def _practice_scores(view: View, asks: list[Ask]) -> list[float]:
    """Scores for two seats, asking by rank, with books of four."""
    other = asks[0].player or ""
    theirs, told, draws_since = _read_record(view)
    ranks = [card.rank for card in view.hand]
    stock, unknown = view.stock_size, view.hand_size(other) - sum(theirs.values())
    if not stock or not theirs.keys().isdisjoint(ranks):
        return [
            SURE + ranks.count(rank) + theirs.get(rank, 0) if rank in theirs or not stock else 0
            for rank, _, _ in asks
        ]

    scores = []
    for rank, _, _ in asks:
        held = ranks.count(rank)
        places = min(unknown, draws_since.get(rank, unknown))  # their cards that could be this rank
        catch = 1 - (stock / (places + stock)) ** (4 - held)
        lucky = (1 - catch) * min(1, (4 - held) / stock)
        left = stock / 38
        terms = 1, catch, lucky, left, catch * left, not places
        table = unknown / 4, len(theirs) / 4, len(told) / 4
        scores.append(sum(map(mul, terms + table, WEIGHTS[held, rank in told])))
    return scores


def _read_record(view: View) -> tuple[dict[str, int], set[str], dict[str, int]]:
    """Their known cards by rank, the ranks I have told, and their draws since lacking a rank."""
    me, draws = view.player, 0
    theirs: dict[str, int] = {}
    told: set[str] = set()
    lacked_at: dict[str, int] = {}
    for event in view.events:
        if type(event) is Asked:
            if event.player == me:
                told.add(event.rank)
                theirs.pop(event.rank, None)
                lacked_at[event.rank] = draws
            else:
                told.discard(event.rank)
                theirs.setdefault(event.rank, 1)
        elif type(event) is Denied:
            if event.player == me:  # they guessed, so they probably had no sure catch
                for rank in told:
                    lacked_at[rank] = draws
        elif type(event) is Fished:
            if event.player != me and event.card:
                theirs[event.card.rank] += 1
            elif event.player != me:
                draws += 1
        elif type(event) is HandedOver:
            if event.player == me:
                theirs[event.cards[0].rank] += len(event.cards)
        elif type(event) is BookLaid:
            told.discard(event.rank)
            theirs.pop(event.rank, None)
        elif type(event) is Refilled and event.player != me:
            draws += len(event.cards)
    return theirs, told, {rank: draws - then for rank, then in lacked_at.items()}


def _rough_scores(view: View, asks: list[Ask]) -> list[float]:
    """Scores for any table. A sure miss comes last, so that every miss teaches it something."""
    count, ranks = Count(view), [card.rank for card in view.hand]
    told = count.holds[view.player] if view.rules.book_size == 4 else set()
    scores = []
    for ask in asks:
        chance = count.chance(ask)
        score = chance + ALREADY_TOLD * (ask.rank in told) + EACH_CARD_HELD * ranks.count(ask.rank)
        scores.append(score - SURE if count.sure_miss(ask) else score + SURE * (chance == 1))
    return scores
