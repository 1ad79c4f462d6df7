"""How often each character wins, and how differently any two of them choose.

python benchmarks/ladder.py [GAMES]
"""

import sys
from itertools import combinations
from random import Random
from statistics import mean

from gofish import PRACTICE, TRADITIONAL, deal, tournament
from gofish.players.characters import CHARACTERS
from gofish.players.turns import take_turn

NAMES = list(CHARACTERS)
SEED = 2024


def positions(rules, seats, games, rng):
    """Every view that offered a choice, in some games between the characters."""
    for _ in range(games):
        game = deal(rules, rng.sample(NAMES, seats), seed=rng.randrange(10**9))
        while not game.is_over:
            if len(game.legal_asks()) > 1:
                yield game.view(game.turn)
            game = take_turn(game, CHARACTERS[game.turn].play, rng)


def differences(views, rng):
    """For each pair: how much more often they disagree than each does with itself, asked twice."""
    answers = [
        {name: (who.play(view, rng), who.play(view, rng)) for name, who in CHARACTERS.items()}
        for view in views
    ]

    def disagree(one, other):
        return mean(answer[one][0] != answer[other][1] for answer in answers)

    return {
        (one, other): disagree(one, other) - (disagree(one, one) + disagree(other, other)) / 2
        for one, other in combinations(NAMES, 2)
    }


def cell(standing):
    return f"{standing.rate:.1%} ({standing.low * 100:.1f}–{standing.high * 100:.1f})"


def main(games):
    tables = [tournament(NAMES, games, rules, SEED) for rules in (TRADITIONAL, PRACTICE)]
    assert not any(table.stopped_games or table.problems for table in tables)
    print('| Character | All six, `TRADITIONAL` | All six, `PRACTICE` | Alone against `"memory"` |')
    print("|---|---|---|---|")
    for name, *_ in tables[0].standings:
        duel = tournament([name, "memory"], games, seed=SEED)
        print(f"| {name} |", " | ".join(cell(results[name]) for results in [*tables, duel]), "|")
    print("\nmemory against random:", cell(tournament(["memory", "random"], games)["memory"]))

    print("\n| Table | Positions | Most alike | Differ beyond chance on |\n|---|---|---|---|")
    rng = Random(SEED)
    for label, rules, seats in [
        ("Six seats, `TRADITIONAL`", TRADITIONAL, 6),
        ("Six seats, `PRACTICE`", PRACTICE, 6),
        ("Two seats, `PRACTICE`", PRACTICE, 2),
    ]:
        views = list(positions(rules, seats, 100, rng))
        pair, least = min(differences(views, rng).items(), key=lambda item: item[1])
        print(f"| {label} | {len(views):,} | {' and '.join(pair)} | {least:.0%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 6000)
