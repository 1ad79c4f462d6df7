"""A deal number is one game for good: every built-in player's asks, and each printed set.

The digests in `pinned.json` were made by release 1.0.0. A change to one breaks somebody's link.
"""

import hashlib
import html
import json
import re
from pathlib import Path

import pytest

from gofish import PRACTICE, TRADITIONAL, Rules, deal, strategy, tournament
from gofish.engine.events import Asked
from gofish.paper import PaperSet, sheets
from gofish.players.turns import take_turn

PINNED = json.loads(Path(__file__).with_name("pinned.json").read_text(encoding="utf-8"))
PLAYERS = [
    "random",
    "memory",
    "expert",
    "Alan",
    "Betty",
    "Charlie",
    "Danielle",
    "Eddie",
    "Felicity",
]
TABLES = {
    "practice": (PRACTICE, 2, 30),
    "practice for four": (PRACTICE, 4, 6),
    "traditional for six": (TRADITIONAL, 6, 6),
    "pairs": (Rules(book_size=2, refill=3), 3, 8),
    "named card": (Rules(named_card=True), 2, 5),
    "named card for four": (Rules(named_card=True, turn_to_asked=True), 4, 2),
    "named pairs": (Rules(named_card=True, book_size=2), 3, 6),
}


def digest(things):
    return hashlib.sha256(json.dumps(things).encode()).hexdigest()[:16]


def asks(player, table):
    rules, seats, deals = TABLES[table]
    made = []
    for number in range(deals):
        game = deal(rules, list("ABCDEF"[:seats]), seed=number)
        while not game.is_over:
            game = take_turn(game, strategy(player))
        made.append([event for event in game.events if isinstance(event, Asked)])
    return made


def race():
    results = tournament(["expert", "Danielle", "memory"], games=30, seed=1)
    return [(row.name, round(row.rate, 6)) for row in results.standings]


def printed(seed):
    """Each sheet's questions, with their cards and their answers in order, whatever the layout."""
    pages = sheets(PaperSet(seed))
    papers = [html.unescape(pages[kind]) for kind in ("worksheet", "quiz")]
    boxes = [re.split(r"<b>\d+\. ", paper)[1:] for paper in papers]
    found = r'^(.*?)</b>|alt="(\w+ of \w+)"|<li>(.*?)</li>'
    return [sorted(re.findall(found, box) for box in sheet) for sheet in boxes]


@pytest.mark.parametrize("table", TABLES)
def test_every_built_in_player_asks_what_it_asked(table):
    assert {player: digest(asks(player, table)) for player in PLAYERS} == PINNED[table]


def test_a_tournaments_seed_gives_the_table_that_it_gave():
    assert digest(race()) == PINNED["race"]


def test_a_printed_set_is_the_same_on_every_python():
    assert [len(sheet) for sheet in printed(1)] == [12, 6]
    assert digest([printed(seed) for seed in range(1, 11)]) == PINNED["printed"]
