"""Whole random games beside OpenSpiel's, and how a tournament's time and memory grow.

OpenSpiel is needed for this benchmark only, so give it an environment of its own:

    python3 -m venv build/speed
    build/speed/bin/pip install . open_spiel==2.0.2
    build/speed/bin/python benchmarks/speed.py

Times are CPU times. The contestants take turns, in short rounds, so that all meet the same load.
"""

import random
import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from io import StringIO
from multiprocessing import get_context

import gofish

ROUNDS, GAMES = 15, 300
rng = random.Random(0)


def open_spiel_games():
    import pyspiel

    go_fish = pyspiel.load_game("go_fish")
    decks = [rng.sample(list(range(13)) * 4, 52) for _ in range(GAMES)]  # before the clock starts
    asks, start = 0, time.process_time()
    for deck in decks:
        state = go_fish.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(deck.pop())
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                asks += 1
    return time.process_time() - start, asks


def our_games():
    asks, start = 0, time.process_time()
    for _ in range(GAMES):
        game = gofish.deal(seed=rng.randrange(10**6))
        while not game.is_over:
            game = game.ask(*rng.choice(game.legal_asks()))
            asks += 1
    return time.process_time() - start, asks


def our_games_through_views():
    player = gofish.strategy("random")
    asks, start = 0, time.process_time()
    for _ in range(GAMES):
        game = gofish.deal(seed=rng.randrange(10**6))
        while not game.is_over:
            game = game.ask(*player(game.view(game.turn), rng))
            asks += 1
    return time.process_time() - start, asks


def compare_engines():
    contestants = {
        "OpenSpiel": open_spiel_games,
        "game.legal_asks(), game.ask()": our_games,
        'game.view(), strategy("random"), game.ask()': our_games_through_views,
    }
    rounds = [[play() for play in contestants.values()] for _ in range(ROUNDS)]
    print("| Random games | Games a second | Asks a game | Share of OpenSpiel's rate |")
    print("|---|---|---|---|")
    for place, name in enumerate(contestants):
        rate = statistics.median(GAMES / runs[place][0] for runs in rounds)
        asks = statistics.mean(runs[place][1] / GAMES for runs in rounds)
        share = statistics.median(runs[0][0] / runs[place][0] for runs in rounds)
        print(f"| {name} | {rate:,.0f} | {asks:.1f} | {share:.2f} |")


def one_tournament(games):
    start = time.process_time()
    with redirect_stderr(StringIO()):
        gofish.tournament(["random", "memory"], games=games)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time() - start, peak / (2**20 if sys.platform == "darwin" else 2**10)


def compare_tournaments():
    print("| random against memory | Seconds | Peak memory |\n|---|---|---|")
    for games in (1_000, 10_000):
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
            seconds, megabytes = fresh.submit(one_tournament, games).result()
        print(f"| {games:,} games | {seconds:.1f} | {megabytes:.1f} MB |")


if __name__ == "__main__":
    compare_tournaments()  # first, because a new process starts from its parent's peak memory
    print()
    compare_engines()
