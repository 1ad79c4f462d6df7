"""The expert's win rate, and its time for a move: `python benchmarks/expert.py [GAMES]`.

The tuner shuffles for itself, so it has seen none of these deals. Times are CPU times.
"""

import sys
import time
from random import Random

from gofish import PRACTICE, TRADITIONAL, Rules, deal, strategy

FIRST_DEAL = 5_000_000
TABLES = [  # its name, rules, seats, the other seats' strategy, and its share of the games
    ("practice, 2 seats", PRACTICE, 2, "memory", 1),
    ("practice, 2 seats", PRACTICE, 2, "random", 0.1),
    ("practice, 4 seats", PRACTICE, 4, "memory", 0.1),
    ("traditional, 4 seats", TRADITIONAL, 4, "memory", 0.1),
    ("pairs, 2 seats", Rules(book_size=2), 2, "memory", 0.1),
    ("named card, 2 seats", Rules(named_card=True), 2, "memory", 0.1),
]


def race(rules, seats, rival, games):
    """The expert takes each seat on each deal."""
    names, expert, other = list("ABCDEF"[:seats]), strategy("expert"), strategy(rival)
    wins = moves = seconds = 0
    for number in range(games):
        game, rng = deal(rules, names, seed=FIRST_DEAL + number // seats), Random(number)
        seat = names[number % seats]
        while not game.is_over:
            view = game.view(game.turn)
            if game.turn == seat:
                start = time.process_time()
                ask = expert(view, rng)
                seconds, moves = seconds + time.process_time() - start, moves + 1
            else:
                ask = other(view, rng)
            game = game.ask(*ask)
        wins += (seat in game.winners) / len(game.winners)
    return wins / games, seconds / moves


def main(games=20_000):
    print("| Table | Against | Games | Wins (95% interval) | A move |\n|---|---|---|---|---|")
    for name, rules, seats, rival, share in TABLES:
        played = max(seats, round(games * share))
        rate, seconds = race(rules, seats, rival, played)
        margin = 196 * (rate * (1 - rate) / played) ** 0.5
        wins = f"{rate:.1%} ± {margin:.1f}"
        print(f"| {name} | {rival} | {played:,} | {wins} | {seconds * 1000:.3f} ms |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
