"""Games, views and results as rows."""

from random import Random

import pandas as pd

from gofish import TRADITIONAL, arrange, deal, tournament


def test_a_games_rows_name_their_events_and_have_one_type_a_column():
    game, rng = deal(TRADITIONAL, ["You", "Alan", "Betty"], seed=3), Random(0)
    while not game.is_over:
        game = game.ask(rng.choice(game.legal_asks()))
    rows = game.to_records()
    assert [row["event"] for row in rows] == [type(event).__name__ for event in game.events]
    assert len({tuple((key, type(row[key])) for key in row) for row in rows}) == 1
    table = pd.DataFrame(rows)
    assert (table["event"] == "BookLaid").sum() == sum(map(game.score, game.players))
    assert table["winners"].iloc[-1] == ", ".join(game.winners)


def test_a_views_rows_hold_no_hidden_card():
    game = arrange({"You": "7S", "Computer": "2D"}, stock="KH").ask("7")
    own, other = (game.view(name).to_records()[2] for name in game.players)
    assert [own[key] for key in ("event", "rank", "cards", "count")] == ["Fished", "K", "KH", 1]
    assert other == own | {"rank": "", "cards": ""}


def test_a_tournaments_rows_add_up_to_its_results():
    results = tournament(["random", "memory", "expert"], games=12, rules=TRADITIONAL)
    table = pd.DataFrame(results.to_records())
    assert (len(table), table["game"].nunique(), table["deal"].nunique()) == (36, 12, 4)
    for name, share in table.groupby("player")["share"].mean().items():
        assert abs(share - results[name].rate) < 1e-9
    best = table.groupby("game")["score"].transform("max")
    assert (table["won"] == (table["score"] == best)).all()
