"""What a class really hands in: whose entry is whose, and that none can change another's result."""

import pickle
import re
import sys

import pytest
from tournaments.racing import (
    DEF,
    FIRST,
    LAST,
    PLAIN,
    notebook,
    problems,
    race,
    rates,
    save,
    zipped,
)

from gofish import TRADITIONAL, Rules, deal, strategy
from gofish.cli.main import main
from gofish.players.turns import take_turn
from gofish.tournaments.entries import archives
from gofish.tournaments.entries.finding import Finder
from gofish.tournaments.entries.stateless import is_stateless
from gofish.tournaments.entries.wire import changed, changes

HELPED = "import helper\n" + DEF + "return view.legal_asks()[helper.PLACE]\n"
NOTEBOOK = notebook(PLAIN, "1 / 0")


def test_each_entry_has_its_own_modules_folder_data_and_streams(tmp_path):
    reads = "import os\nPLACE = int(open('place.txt').read())\nos.remove('place.txt')\n"
    noisy = "import os, sys\nsys.stdout.reconfigure(encoding='utf-8')\nos.write(1, b'x')\n"
    noisy += "os.chdir('..')\nsys.stdin.read()\nsys.stdout.close()\n"
    own_statistics = HELPED.replace("helper", "traceback")
    save(tmp_path / "class", {
        "ada/ada.py": HELPED + noisy, "ada/helper.py": reads, "ada/place.txt": "0",
        "bo/bo.py": HELPED, "bo/helper.py": reads, "bo/place.txt": "-1",
        "cy/cy.py": own_statistics, "cy/traceback.py": "PLACE = 0",
    })  # fmt: skip
    save(tmp_path / "plain", {"ada.py": FIRST, "bo.py": LAST, "cy.py": FIRST})
    assert rates("class", "--seats=2") == rates("plain", "--seats=2")
    whole, one_by_one = (
        Finder(tmp_path / "scratch").entries(words)
        for words in (["class"], ["class/bo/bo.py", "class/ada", "class/cy"])
    )
    assert [*whole.items()] == [*one_by_one.items()]
    assert (tmp_path / "class/ada/place.txt").exists()


def test_two_players_in_one_pupils_folder_both_have_their_helper(tmp_path, monkeypatch):
    monkeypatch.setattr("gofish.tournaments.entries.copies.SPARE_BYTES", 0)
    files = {"one.py": HELPED, "two.py": HELPED, "helper.py": "PLACE = 0"}
    save(tmp_path / "class/ada/src", files)
    save(tmp_path / "class", {"bo.py": PLAIN})
    assert problems("class") == {}


def test_a_classmate_cannot_spoil_an_entry_by_accident(tmp_path):
    careless = "import random, statistics\n" + DEF + "return random.choice(view.legal_asks())\n"
    spoils = "import random, gofish.engine.game as g\ng.Game.ask = None\n"
    spoils += DEF + "random.seed(42)\n    return view.legal_asks()[0]\n"
    save(tmp_path / "one", {"ada.py": careless, "statistics.py": FIRST})
    save(tmp_path / "two", {"ada.py": careless, "statistics.py": spoils, "late.py": "1 / 0"})
    spoilt = rates("two")
    assert "ZeroDivisionError" in spoilt.pop("late")
    assert spoilt == rates("one")


def test_one_seed_is_one_table_in_any_order(tmp_path):
    save(tmp_path, {
        "sets.py": DEF + "return rng.choice(list({c.rank for c in view.hand}))",
        "own.py": "import random\nR = random.Random()\n" + DEF + "return R.choice(view.hand)",
        "np.py": "import numpy\n" + DEF + "return str(numpy.random.choice(view.hand.ranks))",
    })  # fmt: skip
    words = ["sets.py", "memory", "own.py", "np.py"]
    table = rates(*words, "--seats=2")
    assert list(table.items()) == list(rates(*words[::-1], "--seats=2").items())
    assert table != rates(*words, "--seats=2", "--seed=1")
    assert sum(map(float, table.values())) == pytest.approx(2, abs=0.001)


def test_an_entry_has_one_game_at_a_time_and_no_game_in_its_process(tmp_path):
    checks = """
import gc
from gofish.engine.game import Game
seen = ()
def my_player(view, rng):
    global seen
    if view.events[: len(seen)] != seen:
        assert not any(getattr(e, "target", view.player) != view.player
                       and e.player == view.player for e in view.events), "mixed up"
        assert not any(isinstance(one, Game) for one in gc.get_objects())
    seen = view.events
    return rng.choice(view.legal_asks())
"""
    save(tmp_path / "class", {f"{name}.py": checks for name in "abcd"})
    assert [row["problem"] for row in race("class", "--seats=2").values()] == [""] * 4


def test_an_entry_cannot_remember_a_deal_from_another_seat(tmp_path):
    one_seat = "seats = set()\n" + DEF + "seats.add(view.players.index(view.player))\n    "
    one_seat += "assert len(seats) == 1\n    return rng.choice(view.legal_asks())"
    save(tmp_path, {"ada.py": one_seat})
    assert race("ada.py", "memory", "random")["ada"]["games"] == "12"


def test_an_entry_that_names_only_a_rank_races_at_any_table(tmp_path, capfd):
    save(tmp_path, {"ada.py": DEF + "return rng.choice(view.hand).rank"})
    assert race("ada.py", "memory", "random")["ada"]["games"] == "12"
    assert capfd.readouterr().out.count("names only a rank") == 1


@pytest.mark.parametrize("rules", [Rules(), TRADITIONAL, Rules(book_size=2, named_card=True)])
def test_what_is_sent_is_the_view_and_nothing_more(rules):
    places, known = {}, []
    for seed in range(3):
        game, sent, view = deal(rules, ["7", "B", "C"], seed=seed), None, None
        while not game.is_over:
            if game.turn == "7":
                before, sent = sent, game.view("7")
                data = pickle.dumps(changes(before, sent, places) if before else sent)
                assert b"Game" not in data
                view = changed(view, pickle.loads(data), known) if before else pickle.loads(data)
                assert view == game.view("7")
                assert [*map(type, view.events)] == [*map(type, game.events)]
            game = take_turn(game, strategy("memory"))


@pytest.mark.parametrize(
    ("above", "line", "is_so"),
    [
        ("", "max(view.legal_asks(), key=lambda ask: len(view.hand.of(ask.rank)))", True),
        ("ORDER = ('A', 'K')\ndef rate(a): return rate(ORDER)", "rate(view)", True),
        ("from collections import Counter\nimport math", "Counter(math.pi)", True),
        ("from gofish.engine.events import Asked", "isinstance(view, Asked)", True),
        ("seen = []", "seen.append(view)", False),
        ("seen = ([],)", "seen[0].append(view)", False),
        ("note = [].append", "note(view)", False),
        ("def note(x, seen=[]): seen.append(x)", "note(view)", False),
        ("def note():\n    global n\n    n = 1", "[note() for _ in view.hand]", False),
        ("class Notes: seen = []", "Notes.seen.append(view)", False),
        ("import itertools\nturns = itertools.count()", "next(turns)", False),
        ("import random", "random.choice(view.legal_asks())", False),
        ("from random import random", "random()", False),
        ("", "my_player.turn = 1", False),
        ("", "my_player.__dict__.update(turn=1)", False),
        ("", "open('notes.txt', 'a')", False),
        ("", "import helper", False),
    ],
)
def test_only_a_player_that_cannot_remember_has_many_games_at_once(above, line, is_so):
    exec(f"{above}\n{DEF}{line}", names := {})
    assert is_stateless(names["my_player"]) == is_so


def test_many_games_at_once_give_the_same_table_as_one_at_a_time(tmp_path):
    players = {"a.py": PLAIN, "b.py": FIRST, "c.py": LAST, "d.py": PLAIN}
    save(tmp_path / "quick", players)
    save(tmp_path / "mixed", players | {"a.py": PLAIN + "my_player.notes = []"})
    assert rates("quick", "--seats=2") == rates("mixed", "--seats=2")


TITLE = "Year 9 Computing - Go Fish player"
LONG = "year_9_computing_go_fish_player_by_{}_final_version"
LAYOUTS = {
    "moodle": {
        "Ada_101_assignsubmission_file/player.py": PLAIN,
        "Bo_102_assignsubmission_file_/work.zip": zipped({"work/player.py": PLAIN}),
    },
    "moodle, flat": {
        "Ada_101_assignsubmission_file_player.py": HELPED,
        "Ada_101_assignsubmission_file_helper.py": "PLACE = 0",
        "Bo_102_assignsubmission_file_player.ipynb": NOTEBOOK,
    },
    "canvas": {
        "Ada_LATE_4411_90210_player-1.py": HELPED,
        "Ada_LATE_4411_90211_helper-2.py": "PLACE = 0",
        "Bo_4412_90300_player.py": PLAIN,
    },
    "classroom": {f"{TITLE}/{TITLE} - {name}.py": PLAIN for name in ("Ada", "Bo")},
    "name first": {f"{name} - {TITLE}.py": PLAIN for name in ("Ada", "Bo")},
    "long": {LONG.format(name) + ".py": PLAIN for name in ("Ada", "Bo")},
    "folders": {
        "Ada/src/player.py": PLAIN,
        "Ada/src/.ipynb_checkpoints/player-checkpoint.py": PLAIN,
        "Ada/test_it.py": "assert False",
        "Bo/player.ipynb": NOTEBOOK,
        "__MACOSX/Ada/._player.py": b"\0",
    },
}


def has_its_player(entry):
    """With its helper beside it, under the name that it imports."""
    code = entry.file.read_text()
    return "def my_player" in code and (
        code != HELPED or entry.file.with_name("helper.py").exists()
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_row_says_whose_it_is_packed_or_not(tmp_path, layout):
    save(tmp_path / "class", LAYOUTS[layout])
    save(tmp_path, {"class.zip": zipped(LAYOUTS[layout])})
    for word in ("class.zip", "class"):
        entries = Finder(tmp_path / f"scratch for {word}").entries([word])
        assert list(entries) == ["Ada", "Bo"]
        assert entries["Ada"].source.startswith(f"{word}/")
        assert all(map(has_its_player, entries.values()))


def test_a_platforms_archive_races_with_its_helpers_and_inner_archives(tmp_path):
    inner = "Bo_102_assignsubmission_file_/work.zip"
    files = {name: text for name, text in LAYOUTS["canvas"].items() if name.startswith("Ada")}
    save(tmp_path, {"class.zip": zipped(files | {inner: LAYOUTS["moodle"][inner]})})
    rows = race("class.zip")
    assert {name: row["games"] for name, row in rows.items()} == {"Ada": "12", "Bo": "12"}
    assert rows["Bo"]["source"] == f"class.zip/{inner}/work/player.py"


UUID = "3f2a9c1e-7b1d-4c3a-9f11-0a1b2c3d4e5f"
HELPER = "PLACE = 0"


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (
            {
                f"pupil_3150_207804_player-{UUID}.py": HELPED,
                f"pupil_3150_207805_helper-{UUID.replace('3', '8')}.py": HELPER,
            },
            ["pupil"],
        ),
        (
            {
                "anon_aB3xZ_45678_my_player.py": HELPED,
                "anon_aB3xZ_45679_helper.py": HELPER,
                "anon_LATE_Qq7Rt_45680_my_player.py": PLAIN,
            },
            ["anon aB3xZ", "anon Qq7Rt"],
        ),
        (
            {f"Participant_{n}_assignsubmission_file/p.py": PLAIN for n in (87681, 87682)},
            ["Participant 87681", "Participant 87682"],
        ),
        ({f"Ada_{n}_assignsubmission_file/p.py": PLAIN for n in (1, 2)}, ["Ada 1", "Ada 2"]),
        ({"Default group_assignsubmission_file/p.py": PLAIN}, ["Default group"]),
    ],
)
def test_a_platforms_odder_names(tmp_path, files, names):
    save(tmp_path, {"class.zip": zipped(files)})
    entries = Finder(tmp_path / "scratch").entries(["class.zip"])
    assert list(entries) == names
    assert all(map(has_its_player, entries.values()))


def test_a_folder_with_a_characters_name_must_be_told_apart(tmp_path, capfd):
    save(tmp_path, {"Felicity/p.py": PLAIN})
    assert main(["tournament", "Felicity", "memory"]) == 2
    folder, ours = re.search(
        r"Write (.*) for the folder, or (.*) for", capfd.readouterr().err
    ).groups()
    sources = {row["source"] for row in race(folder, ours).values()}
    assert sources == {"Felicity/p.py", "built-in"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
def test_control_characters_do_not_reach_the_csv(tmp_path):
    save(tmp_path / "class", {"a\x1b[2J\n.py": PLAIN, "b\x07.py": "raise ValueError('\\a')"})
    assert list(problems("class")) == ["b\\x07"]
    assert all(map(str.isprintable, (tmp_path / "out.csv").read_text("utf-8-sig").split("\n")))


def test_files_with_one_name_take_their_folders_names(tmp_path):
    save(tmp_path, {"c/ada/player.py": PLAIN, "c/bo/player.py": PLAIN, "c/bo/__init__.py": ""})
    for word in ("c/*", "c/*/player.py"):
        assert list(Finder(tmp_path).entries([word])) == ["ada", "bo"]


def test_the_csv_has_every_entry_and_a_built_in_player_keeps_its_name(tmp_path):
    save(tmp_path / "class", {
        "memory.py": PLAIN,
        "=1+1.py": PLAIN,
        "Zoë_7_assignsubmission_file/essay.docx": "",
        "Cy_8_assignsubmission_file/broken.zip": "not a zip",
    })  # fmt: skip
    rows = race("class", "memory")
    assert list(rows["memory"]) == ["player", "source", "games", "rate", "low", "high", "problem"]
    assert rows["memory"]["source"] == "built-in"
    assert rows["memory (entry)"]["source"] == "class/memory.py"
    assert 0 <= float(rows["'=1+1"]["low"]) <= float(rows["'=1+1"]["rate"]) <= 1
    assert "no .py file" in rows["Zoë"]["problem"]
    assert "not a zip file" in rows["Cy"]["problem"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("../ada.py", "leads outside"),
        ("a\\..\\..\\ada.py", "leads outside"),
        ("/ada.py", "leads outside"),
        ("C:/ada.py", "leads outside"),
        pytest.param("a/" * 1500 + "ada.py", "over 40 deep", id="deep"),
        ("big.txt", "over 1 MB"),
    ],
)
def test_a_bad_archive_is_refused_before_anything_is_written(tmp_path, monkeypatch, name, why):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 1)
    save(tmp_path, {"class.zip": zipped({"bo.py": PLAIN, name: "0" * 1_000_001})})
    with pytest.raises(ValueError, match=f"class.zip is refused: .*{why}"):
        Finder(tmp_path / "scratch").entries(["class.zip"])
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]
