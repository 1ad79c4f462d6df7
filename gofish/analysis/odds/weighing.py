"""Weighing the deals that fit the record, each by the chance of the asks that were made in it.

A deal is one path through each rank's placements, such that just one rank takes each slot.
"""

from collections import defaultdict
from math import exp, perm, prod
from operator import add, call, getitem, mul, truediv
from typing import Any

from gofish.analysis.odds.clues import Clues
from gofish.analysis.odds.placements import PLACED, THEIRS, Placements, Step

# These limits count work, not time, so that one view always gives one answer.
MOST_HANDS = 2500  # for a full count, added up over all the slots
MOST_HANDS_LATE = 7000  # with at most ten cards in the stock, where approximating is harder
MOST_ROUNDS = 20
MOST_STEPS = 36_000  # nor does the approximation follow more than this many, after three rounds
SETTLED = 0.003
TINY = 1e-9

Nodes = tuple[int, ...]  # one from each rank: a possible hand, or hands
Beliefs = dict[tuple[str, str], dict[int, float]]  # (player, rank) -> set of cards -> its chance


def weigh(clues: Clues) -> tuple[dict[str, Placements], Beliefs]:
    """Each rank's placements, and the chance that each player's slots hold each set of cards."""
    graphs = [Placements(clues, rank) for rank in clues.view.deck.ranks]
    method = _count if _is_small(clues, graphs) else _approximate
    return {graph.rank: graph for graph in graphs}, method(clues, graphs)


def _is_small(clues: Clues, graphs: list[Placements]) -> bool:
    """Whether a full count is quick: at each slot, it meets only hands of the right size."""
    hands, most = 0, MOST_HANDS if clues.view.stock_size > 10 else MOST_HANDS_LATE
    for slot in range(len(clues.owners)):
        filling = [1] + [0] * (slot + 1)  # how many hands fill 0, 1, 2... slots
        for graph in graphs:
            if sizes := [(node >> PLACED).bit_count() for node in graph.steps[slot].asks if node]:
                before = filling
                filling = before if 0 in graph.steps[slot].asks else [0] * len(before)
                for size in sizes:
                    filling = list(map(add, filling, [0] * size + before))
        hands += filling[-1]
        if hands > most:
            return False
    return True


def _last_slots(clues: Clues) -> dict[int, str]:
    return {slots.bit_length() - 1: name for name, slots in clues.slots.items() if slots}


def _count(clues: Clues, graphs: list[Placements]) -> Beliefs:
    """Follows all the ranks at once. Exact, but only for a position with few possible hands."""
    hands: list[Nodes] = [(0,) * len(graphs)]
    weights, layers = [1.0], []
    for slot in range(len(clues.owners)):
        steps = [graph.steps[slot] for graph in graphs]
        hands, moves = _moves(hands, steps)
        chosen = [1.0] * len(hands)  # the chance of the asks made with each hand
        if slot in clues.occasions:
            asks = [step.asks for step in steps]
            columns = (zip(*map(getitem, asks, hand), strict=True) for hand in hands)
            chosen = [1 / prod(map(sum, each)) for each in columns]
        reached = [0.0] * len(hands)
        for before, after, ways in moves:
            reached[after] += weights[before] * ways
        layers.append((len(weights), moves, hands, reached, chosen))
        weights = list(map(mul, reached, chosen))

    beliefs: Beliefs = defaultdict(lambda: defaultdict(float))
    last_slots, onward = _last_slots(clues), [1 / sum(weights)] * len(weights)
    for slot, (earlier, moves, hands, reached, chosen) in reversed(list(enumerate(layers))):
        from_here, onward = list(map(mul, onward, chosen)), [0.0] * earlier
        if slot in last_slots:
            for graph, nodes in zip(graphs, zip(*hands, strict=True), strict=True):
                belief = beliefs[last_slots[slot], graph.rank]
                for node, chance in zip(nodes, map(mul, reached, from_here), strict=True):
                    belief[node & THEIRS] += chance
        for before, after, ways in moves:
            onward[before] += ways * from_here[after]
    return beliefs


def _moves(hands: list[Nodes], steps: list[Step]) -> tuple[list[Nodes], list[tuple[int, int, int]]]:
    """The hands after one rank takes a slot and the others skip it, and each way to reach them."""
    skips = [step.skips.get for step in steps]
    takes: dict[int, dict[int, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    for place, step in enumerate(steps):
        for node, to, ways in step.takes:
            takes[place][node].append((to, ways))
    found: dict[Nodes, int] = {}
    moves = []
    for before, hand in enumerate(hands):
        after: list[Any] = list(map(call, skips, hand))  # None for a rank that can't skip
        if (must_take := after.count(None)) > 1:
            continue
        for place in (after.index(None),) if must_take else takes:
            skipped = after[place]
            for to, ways in takes[place][hand[place]]:
                after[place] = to
                moves.append((before, found.setdefault(tuple(after), len(found)), ways))
            after[place] = skipped
    return list(found), moves


def _approximate(clues: Clues, graphs: list[Placements]) -> Beliefs:
    """Belief propagation: the ranks take turns to bid for slots, until their bids settle."""
    slots, stock = len(clues.owners), clues.view.stock_size
    bids = [[float(len(graph.cards))] * (slots + 1) for graph in graphs]
    totals = [sum(column) for column in zip(*bids, strict=True)]
    options = {slot: [5.0] * len(occasions) for slot, occasions in clues.occasions.items()}
    last_slots = _last_slots(clues)
    beliefs: Beliefs = {}
    size = sum(len(step.skips) + len(step.takes) for graph in graphs for step in graph.steps)
    for _ in range(min(MOST_ROUNDS, max(3, MOST_STEPS // size))):
        before, beliefs = beliefs, {}
        expected = {slot: [0.0] * len(each) for slot, each in options.items()}
        for place, graph in enumerate(graphs):
            rivals = [
                max(total - bid, 0) + TINY for total, bid in zip(totals, bids[place], strict=True)
            ]
            bids[place], chances = _follow(graph, rivals, options, stock, last_slots)
            totals = [rival - TINY + bid for rival, bid in zip(rivals, bids[place], strict=True)]
            for slot, sums in expected.items():
                asks = graph.steps[slot].asks
                for node, chance in chances[slot].items():
                    for occasion, adds in enumerate(asks[node]):
                        sums[occasion] += chance * adds
            for slot, name in last_slots.items():
                belief = beliefs[name, graph.rank] = defaultdict(float)
                for node, chance in chances[slot].items():
                    belief[node & THEIRS] += chance
        options = expected
        changes = [
            abs(chance - beliefs[key][cards])
            for key, belief in before.items()
            for cards, chance in belief.items()
        ]
        if changes and max(changes) < SETTLED:
            break
    return beliefs


def _follow(
    graph: Placements,
    rivals: list[float],
    options: dict[int, list[float]],
    stock: int,
    last_slots: dict[int, str],
) -> tuple[list[float], dict[int, dict[int, float]]]:
    """One rank's bid for each slot (the stock last), and the chances of its nodes."""
    layers, silences = [{0: 1.0}], {}
    for slot, (skips, takes, asks) in enumerate(graph.steps):
        before, layer, rival = layers[-1], dict.fromkeys(asks, 0.0), rivals[slot]
        for node, after in skips.items():
            layer[after] += before[node]
        for node, after, ways in takes:
            layer[after] += before[node] * ways / rival
        if slot in options:
            # Among n legal asks, each extra one makes the ask chosen about exp(-1/n) as likely.
            silence = {
                adds: exp(-sum(map(truediv, adds, options[slot]))) for adds in set(asks.values())
            }
            silences[slot] = {node: silence[adds] for node, adds in asks.items()}
            for node, factor in silences[slot].items():
                layer[node] *= factor
        layers.append(layer)

    onward = {node: perm(stock, k) / rivals[-1] ** k for node, k in graph.in_stock.items()}
    total = sum([layers[-1][node] * weight for node, weight in onward.items()])
    in_stock = sum([layers[-1][node] * onward[node] * k for node, k in graph.in_stock.items()])
    bids = [_bid(in_stock / max(stock, 1), total, rivals[-1])]
    chances = {}
    for slot in reversed(range(len(graph.steps))):
        skips, takes, _ = graph.steps[slot]
        if slot in options or slot in last_slots:
            chances[slot] = {n: w * onward[n] / total for n, w in layers[slot + 1].items()}
        for node, factor in silences[slot].items() if slot in options else ():
            onward[node] *= factor
        before, rival, taken = layers[slot], rivals[slot], 0.0
        earlier = dict.fromkeys(before, 0.0)
        for node, after in skips.items():
            earlier[node] = onward[after]
        for node, after, ways in takes:
            weight = onward[after] * ways / rival
            earlier[node] += weight
            taken += before[node] * weight
        bids.append(_bid(taken, total, rival) if taken else 0.0)
        onward = earlier
    return bids[::-1], chances


def _bid(taken: float, total: float, rival: float) -> float:
    """The odds of a rank taking a slot, with the slot's own say in the matter taken out."""
    return min(rival * taken / max(total - taken, total * TINY**1.5), 1e6)
