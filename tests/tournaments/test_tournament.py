"""Tournaments: fair, repeatable, honest about luck, and safe from one bad player."""

import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from jupyter_client.manager import start_new_kernel
from players.habits import asks_in

from gofish import TRADITIONAL, Rules, deal, tournament
from gofish.tournaments.statistics import Tally


def first(view, rng):
    return view.legal_asks()[0]


def test_the_seed_decides_the_results_even_for_players_that_use_random():
    def careless(view, rng):
        return random.choice(view.legal_asks())

    before = random.getstate()
    one, again, other = (tournament([careless, "memory"], 60, seed=seed) for seed in (1, 1, 2))
    assert one == again != other
    assert random.getstate() == before


def test_one_players_use_of_random_leaves_the_others_alone():
    def careless(view, rng):
        return random.choice(view.legal_asks())

    def seeding(view, rng):
        random.seed(42)
        sys.stdout.reconfigure(encoding="utf-8")
        return first(view, rng)

    quiet, noisy = (tournament({"a": careless, "b": one}, 40) for one in (first, seeding))
    assert not noisy.problems
    assert quiet == noisy


@pytest.mark.parametrize(("entries", "seats"), [(2, 2), (3, 3), (6, 6), (9, 2)])
def test_each_player_takes_every_seat_on_the_same_deals(entries, seats):
    dealt = {}

    def watcher(view, rng):
        if not asks_in(view):
            dealt.setdefault(view.hand, []).append(view.players)
        return rng.choice(view.legal_asks())

    results = tournament([watcher] * entries, games=2 * seats - 1)
    assert (results.games, len(dealt)) == (2 * seats, 2)
    for tables in dealt.values():
        taken = Counter(seat for table in tables for seat in enumerate(table))
        assert list(taken.values()) == [1] * entries * seats


def test_identical_players_with_no_luck_of_their_own_are_exactly_level():
    results = tournament([first, first], games=40)
    assert [row[:2] for row in results.standings] == [("first", 0.5), ("first 2", 0.5)]
    assert results.verdict == "first is level with first 2. Any lead here could be luck."


def test_a_shared_win_is_split():
    results = tournament(["random"] * 6, games=60, rules=TRADITIONAL)
    assert sum(row.rate for row in results.standings) == pytest.approx(1)
    assert any(row.rate * 60 % 1 > 0.01 for row in results.standings)


def test_the_verdict_says_when_a_lead_could_be_luck():
    few, many = (tournament([first, "memory"], games) for games in (4, 200))
    assert "could be luck" in few.verdict
    assert many.verdict == "memory wins. The lead is too big to be luck."
    assert many["first"].high < 0.5 < many["Memory"].low


@pytest.mark.parametrize("deals", [10, 100])
@pytest.mark.parametrize("tied_together", [0, 0.5, 1])
def test_intervals_cover_the_truth_however_much_the_deal_matters(deals, tied_together):
    rng, covered, false_leads = random.Random(deals), 0, 0
    for _ in range(400):
        tally = Tally("ab", seats=2)
        for _ in range(deals):
            won = rng.random() < 0.5
            wins = won + (won if rng.random() < tied_together else rng.random() < 0.5)
            tally.add_deal({"a": wins, "b": 2 - wins})
        covered += tally.standing("a").low <= 0.5 <= tally.standing("a").high
        false_leads += tally.clearly_ahead("a", "b") or tally.clearly_ahead("b", "a")
    assert 0.93 <= covered / 400 <= 0.995
    assert false_leads / 400 <= 0.07


@pytest.mark.parametrize(
    "bad",
    [
        lambda view, rng: 1 / 0,
        lambda view, rng: "nonsense",
        lambda view, rng: sys.exit(),
        lambda view, rng: input("Which rank? "),
        lambda view, rng: first(view, rng) if rng.random() > 0.01 else None,
        lambda view: "7",
    ],
)
def test_a_bad_player_leaves_the_others_results_just_as_they_would_be(bad):
    results = tournament({"memory": "memory", "Bad": bad, "random": "random"}, games=30)
    assert list(results.problems) == ["Bad"]
    assert results == tournament(["memory", "random"], games=30)
    assert "Bad was left out." in repr(results)


def test_exit_in_a_notebook_leaves_the_kernel_running():
    manager, client = start_new_kernel()
    try:
        race = "import gofish; race = gofish.tournament([lambda view, rng: exit(), 'memory'])"
        reply = client.execute_interactive(
            race, user_expressions={"race": "race"}, output_hook=id, timeout=60
        )["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert "tried to exit" in reply["user_expressions"]["race"]["data"]["text/plain"]
    assert reply["payload"] == []  # a kernel that is about to exit says so here


def test_a_problem_names_a_deal_that_can_be_dealt_again():
    results = tournament({"Bad": lambda view, rng: None, "memory": "memory"})
    problem = results.problems["Bad"]
    game = deal(players=problem.view.players, seed=str(problem).split("of deal ")[1].split(".")[0])
    for asked in asks_in(problem.view):
        game = game.ask(asked.rank)
    assert game.view("Bad") == problem.view
    assert results.verdict == "Too few players are left for a race."
    assert "<img" not in results._repr_html_()


def test_only_the_first_lines_printed_are_shown_and_the_bar_is(capsys):
    def chatty(view, rng):
        print("thinking")
        return first(view, rng)

    results = tournament([chatty, "random"], games=10)
    assert results.printed == {"chatty": "thinking\n" * 5}
    shown = capsys.readouterr()
    assert shown.out == ""
    assert "/10 " in shown.err


def test_a_game_that_goes_round_for_ever_is_stopped():
    results = tournament([first] * 3, games=3, rules=Rules(named_card=True))
    assert results.stopped_games == 3
    assert "Games stopped at 1,000 asks: 3, the first on deal" in repr(results)


@pytest.mark.parametrize("slow", [False, True])
def test_interrupting_keeps_the_results_so_far(slow, monkeypatch):
    turns, streams = iter(range(500)), (sys.stdin, sys.stdout, input)
    monkeypatch.setattr("gofish.tournaments.in_process.SLOW_DEAL", -1 if slow else 1000)

    def tiring(view, rng):
        if next(turns, None) is None:
            raise KeyboardInterrupt
        return first(view, rng)

    results = tournament([tiring, "memory"])
    assert 0 < results.games < 40
    assert (
        results.standings
        == tournament({"tiring": first, "memory": "memory"}, results.games).standings
    )
    assert "results so far" in repr(results)
    assert ("raise KeyboardInterrupt" in repr(results)) == slow
    assert (sys.stdin, sys.stdout, input) == streams


def test_results_keep_only_a_few_numbers_for_each_game():
    many, few = (tournament([first, "random"], games) for games in (40, 2))
    assert len(pickle.dumps(many)) - len(pickle.dumps(few)) < 60 * 40


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["memory"], "as a list"),
        ([["memory"]], "two players or more"),
        ([["memory", "memroy"]], "not a strategy"),
        ([["memory", 7]], "not a player"),
        ([["memory", "random"], 0], "games must be"),
        ([["memory", "random"], "many"], "games must be"),
        ([["memory", "random"], 2, "practice"], "not a set of rules"),
        ([["memory"] * 6, 2, Rules(hand_size=9)], "can't give 6 players"),
        ([["memory", "random"], 2, Rules(), None], "seed must be"),
    ],
)
def test_bad_settings_are_explained(arguments, hint):
    with pytest.raises(ValueError, match=hint):
        tournament(*arguments)


def chart_of(results):
    [svg] = re.findall(r'src="data:image/svg\+xml,(.*?)"', results._repr_html_())
    return ElementTree.fromstring(unquote(svg))


def test_the_chart_has_words_for_a_screen_reader_and_keeps_names_as_text():
    results = tournament({"<b>Zoë</b>": "memory", "$1 and $2 魚": first}, games=20)
    html = results._repr_html_()
    rate = results["<b>Zoë</b>"].rate
    assert (
        f'alt="Chart of games won, with 95% intervals. &lt;b&gt;Zoë&lt;/b&gt;: {rate:.1%}' in html
    )
    assert "<b>Zoë" not in html
    words = ["".join(text.itertext()) for text in chart_of(results).iterfind(".//{*}text")]
    assert [f"{row.name}\u200e {row.rate:.1%}" for row in results.standings] == words[0:4:2]


def test_the_chart_draws_each_bar_and_interval_on_its_scale():
    results = tournament(["memory", "random", "Alan"], games=30)
    chart = chart_of(results)
    ticks = {text.text: float(text.get("x")) for text in chart.iterfind(".//{*}text")}
    paths = [path.get("d") for path in chart.find("{*}g").iterfind("{*}path")]

    def shares(path):
        ends = map(float, re.findall(r"[MH]([\d.]+)", path))
        return [(x - ticks["0%"]) / (ticks["10%"] - ticks["0%"]) / 10 for x in ends]

    for place, (_, rate, low, high) in enumerate(results.standings):
        bar, even, interval = map(shares, paths[3 * place : 3 * place + 3])
        assert [*bar, *even, *interval] == pytest.approx([0, rate, 0, 1 / 3, low, high], abs=0.002)


def test_the_bar_loads_when_needed_and_drawing_results_loads_no_converter():
    script = """
import sys
from gofish import tournament
assert "tqdm" not in sys.modules
results = tournament(["random", "memory"], 2)
assert "95% interval" in repr(results) and "<img" in results._repr_html_()
assert not {"PIL", "resvg_py"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_progress_bar_shows_but_does_not_flood_a_log(capsys):
    tournament(["random", "memory"], games=300)
    log = capsys.readouterr().err
    assert "0/300 games" in log
    assert log.count("Playing") <= 3
