"""What the expert's quiet ask is worth, beside always making the likeliest one.

python benchmarks/coach.py [GAMES]
"""

import sys

from gofish import tournament
from gofish.analysis.advice import is_quieter
from gofish.players.expert import best_asks
from gofish.players.memory import Memory

GAPS = {
    "Never": (0, 0),
    "Under 20 points": (0, 0.2),
    "20 points or more": (0.2, 1),
    "Always": (0, 1),
}


def following(low, high):
    """It is quiet when that gives up this much chance. Memory's chances stand in for the odds."""

    def player(view, rng):
        memory = Memory(view)
        chances = {ask: memory.chance(ask) for ask in view.legal_asks()}
        top = max(chances, key=lambda ask: (chances[ask], len(view.hand.of(ask.rank))))
        quiet = best_asks(view)[0]
        is_due = low <= chances[top] - chances[quiet] < high and is_quieter(quiet, top, memory)
        return quiet if is_due else top

    return player


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
    for name, gap in GAPS.items():
        row = tournament({"coached": following(*gap), "memory": "memory"}, games)["coached"]
        print(f"{name}: {row.rate:.1%} ({row.low:.1%} to {row.high:.1%})", flush=True)
