"""Taking a player, and only what it needs, from a notebook."""

import json
from random import Random

import pytest

from gofish import deal
from gofish.pages.notebooks import course_folder
from gofish.players.faults import PlayerError
from gofish.tournaments.dependencies import player_source
from gofish.tournaments.entries.loading import load_player

PLAYER = "def my_player(view, rng):\n    return WANTED"
RACE = "tournament([my_player, 'memory'])"


def player_in(file):
    return load_player(file, file.read_text(encoding="utf-8"))


def notebook(folder, *cells):
    file = folder / "ada.ipynb"
    file.write_text(json.dumps({"cells": [{"cell_type": "code", "source": c} for c in cells]}))
    return file


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        (["WANTED = 1 / 0", "WANTED = 2", PLAYER], 2),
        ([PLAYER, "WANTED = 2", "WANTED += 1", RACE], 3),
        (["WANTED = []\nfor n in (1, 2):\n    WANTED.append(n)", PLAYER], [1, 2]),
        (["WANTED = {}", "def fill():\n    WANTED[1] = 2", "fill()", PLAYER], {1: 2}),
        (["from bisect import *\nWANTED = [3]\ninsort(WANTED, 1)\nWANTED", PLAYER], [1, 3]),
        (["def one(): return two()", "def two(): return 2", "WANTED = one()", PLAYER], 2),
        (["view = 1 / 0; WANTED = 2; print(1 / 0)", "not Python (", PLAYER], 2),
        (["from functools import cache\n@cache\ndef f(): return 2\nWANTED = f()", PLAYER], 2),
        (["%matplotlib inline\nWANTED = 2", PLAYER, f"race = {RACE}", "play(None, my_player)"], 2),
        (["WANTED = 2", PLAYER.replace("my_player", "ada"), "ada(1 / 0, None)"], 2),
    ],
)
def test_a_notebook_gives_its_player_and_runs_nothing_else(tmp_path, cells, wanted):
    assert player_in(notebook(tmp_path, *cells))(None, None) == wanted


def test_the_lesson_is_an_entry_and_keeps_its_comments():
    file = course_folder() / "more" / "your-own-player.ipynb"
    view = deal(seed=42).view("You")
    assert player_in(file)(view, Random(0)) in view.legal_asks()
    assert (
        player_source({"1": f"# Mine\n{PLAYER}  # too\n\n{RACE}"}) == f"# Mine\n{PLAYER}  # too\n"
    )


def test_a_notebook_that_is_no_entry_says_why(tmp_path):
    with pytest.raises(PlayerError, match="has no player in it"):
        player_in(notebook(tmp_path, RACE))
    with pytest.raises(PlayerError, match=r"expected ':'\nLine 1 of ada.ipynb"):
        player_in(notebook(tmp_path, PLAYER.replace(":", "")))
    (tmp_path / "ada.ipynb").write_text("[1]")
    with pytest.raises(PlayerError, match="can't be read as a notebook"):
        player_in(tmp_path / "ada.ipynb")
