"""Whole games as their pages use them: keeping their place, links, and setting up a table."""

import json
import re
from random import Random

import pytest
from choosing import used

from gofish import TRADITIONAL, Rules, arrange, deal, play
from gofish.course import big_table, house_rules, projector
from gofish.screens.keeping import DAMAGED, EDITED

PAGES = {
    "play": play,
    "big-table": big_table,
    "house-rules": house_rules,
    "projector": projector,
    "own-player": lambda: play(opponent=lambda view, _rng: Random().choice(view.legal_asks())),
    "shuffled": lambda: play(deal(TRADITIONAL, ["Al", "Bo", "Cy"], dealer="Al"), "expert"),
    "under-way": lambda: play(deal(seed=42).ask(8)),
    "arranged": lambda: play(arrange({"You": "7S KD", "Computer": "7H 2D"}, rules=Rules(refill=3))),
}


def reloaded(make, screen, address=""):
    kept = screen.state["kept"]
    return used(make().screen, *[f"resume={kept}"] * bool(kept), f"link={address}")


def on_show(screen):
    same = ("players", "scene", "log", "result", "won", "choices", "rules", "deal", "replay")
    return {key: screen.state["table"][key] for key in same}


def beside(screen):
    return screen.state["beside"] and screen.state["beside"]["html"]


def played_out(screen, each_move=lambda: None):
    rng = Random(0)
    while not screen.state["table"]["result"]:
        each_move()
        offers = [each for each in screen.state["table"]["choices"] if each["style"] != "tool"]
        used(screen, rng.choice(offers)["id"])
    return screen


@pytest.mark.parametrize("page", PAGES)
def test_after_any_choice_a_reload_shows_the_same_and_plays_nothing_out(page):
    rng, make = Random(1), PAGES[page]
    screen = make().screen
    for _ in range(50):
        again = reloaded(make, screen)
        assert (again.state["note"], again.state["table"]["steps"]) == ("", [])
        assert again.state["kept"] == screen.state["kept"]
        table = screen.state["table"]
        if table["secret"]:
            assert again.state["table"]["cover"]
        elif not any(each["style"] == "picked" for each in table["choices"]):
            assert on_show(again) == on_show(screen)
            assert beside(again) == beside(screen)
        ids = set(rng.choice([*screen.parts, screen.table]).actions) - {"deal", "link"}
        if ids:
            used(screen, f"{rng.choice(sorted(ids))}={rng.choice(['2', 'Betty'])}")


def test_a_series_its_replay_and_a_change_that_waits_are_kept():
    screen = used(house_rules().screen, "link=deal=5&rules=traditional&games=2&name=Zoë")
    used(played_out(screen), "next-game")
    used(played_out(screen), "book_size-other", "replay", "played=4")
    again = reloaded(house_rules, screen)
    assert on_show(again) == on_show(screen)
    assert again.state["table"]["scene"]["move"] == 4
    assert again.state["above"]["html"].count("goes on as it was") == 1
    assert on_show(used(again, "close")) == on_show(used(screen, "close"))
    assert "series" in again.state["table"]["result"]


def test_a_link_is_resumed_until_another_game_is_started():
    screen = used(play().screen, "level-expert", "coach", "link=?deal=42", "ask-8")
    assert on_show(reloaded(play, screen, "?pace=slow&DEAL=42")) == on_show(screen)
    assert not screen.state["table"]["spent"]

    other = json.loads(reloaded(play, screen, "?deal=43").state["kept"])
    assert (other["deal"], other["opponent"], other["coach"]) == ("43", "expert", True)

    broken = reloaded(play, screen, "?deal=x")
    assert "This link is broken" in broken.state["table"]["problem"]
    assert (on_show(broken), broken.state["table"]["spent"]) == (on_show(screen), [])

    assert "deal" in used(screen, "deal=7").state["table"]["spent"]
    afresh = reloaded(play, screen, "?deal=42").state["table"]
    assert (afresh["deal"], afresh["scene"]["move"]) == ("42", 0)


def test_a_link_that_says_more_than_the_deal_is_the_same_game_for_everyone():
    pairs = used(house_rules().screen, "book_size-other")
    link = "deal=42&asks=8-1"
    fresh = used(house_rules().screen, f"link={link}")
    assert on_show(reloaded(house_rules, pairs, link)) == on_show(fresh)


def test_carrying_on_by_the_games_own_link_keeps_the_options():
    screen = used(projector().screen, "link=deal=42", "ask-8", "turn-1")
    assert on_show(reloaded(projector, screen, screen.state["table"]["link"])) == on_show(screen)


def test_a_watched_game_comes_back_paused_and_a_new_one_plays():
    screen = used(big_table().screen, "sit-You", "start", "next-ask", "turn-hands")
    again = reloaded(big_table, screen)
    assert (on_show(again), again.state["table"]["paused"]) == (on_show(screen), True)
    assert not used(again, "start").state["table"]["paused"]


@pytest.mark.parametrize(
    "damage",
    [
        {"asks": "K-1"},
        {"asks": 8},
        {"deal": "x"},
        {"seats": "You"},
        {"opponent": "cheat"},
        {"turned": [9]},
        {"replay": 1},
        {"unanswered": "?"},
        {"wish": {"games": "99"}},
    ],
    ids=str,
)
def test_a_damaged_place_changes_nothing(damage):
    kept = json.loads(used(play().screen, "deal=42", "ask-8", "coach").state["kept"])
    screen = play().screen
    before = screen.state["kept"]
    used(screen, f"resume={json.dumps(kept | damage)}")
    assert (screen.state["note"], screen.state["kept"]) == (DAMAGED, before)


def test_a_cell_that_now_makes_another_game_starts_afresh():
    screen = used(play(deal(seed=42)).screen, "ask-8")
    assert reloaded(lambda: play(deal(seed=43)), screen).state["note"] == EDITED
    assert reloaded(lambda: play(deal(seed=42), "random"), screen).state["note"] == EDITED


@pytest.mark.parametrize("dealer", [None, "Zoë", "Betty"])
@pytest.mark.parametrize("seat", ["You", "Betty", "Charlie"])
def test_leaving_a_seat_and_taking_it_again_changes_nothing(seat, dealer):
    screen = used(big_table().screen, "name=Zoë", *[f"dealer={dealer}"] * bool(dealer))
    before = screen.state["above"]
    assert used(screen, f"sit-{seat}").state["above"] != before
    assert used(screen, f"sit-{seat}").state["above"] == before


@pytest.mark.parametrize(
    ("typed", "mended"),
    [("games-amount=99", "games-amount=4"), ("hand_size-amount=0", "hand_size-ours"),
     ("name=Computer", "name=Al")],
)  # fmt: skip
def test_a_refusal_stands_until_it_is_mended(typed, mended):
    screen = used(house_rules().screen, "games-other", "hand_size-other", typed)
    refusal, run = screen.state["above"]["problem"], screen.state["table"]["run"]
    assert refusal
    used(screen, "start")
    assert (screen.state["above"]["problem"], screen.state["table"]["run"]) == (refusal, run)
    assert not used(screen, mended, "start").state["above"]["problem"]
    assert f'value="{typed.split("=")[1]}"' not in screen.state["above"]["html"].split("<option")[0]


@pytest.mark.parametrize("rules", ["practice", "traditional"])
def test_a_set_of_rules_is_one_game(rules):
    screen = used(house_rules().screen, f"rules-{rules}", "games-other")
    assert f'"rules-{rules}" aria-pressed="false"' in screen.state["above"]["html"]
    assert "games" not in used(screen, f"rules-{rules}").state["table"]["link"]


@pytest.mark.parametrize(
    ("points", "result", "won"),
    [
        ("0,30", "The computer wins the series by", False),
        ("30,0", "You win the series by", True),
    ],
)
def test_the_last_banner_of_a_series_gives_its_result(points, result, won):
    link = f"link=deal=1&rules=book_size-2&games=2&game=2&points={points}"
    table = played_out(used(house_rules().screen, link)).state["table"]
    assert (table["result"].startswith(result), table["won"]) == (True, won)
    assert table["log"][-1].endswith(table["result"])


@pytest.mark.parametrize("rules", ["book_size-2", "book_size-2,face_value,ends_early"])
def test_a_game_of_pairs_never_speaks_of_books(rules):
    screen = used(house_rules().screen, f"link=deal=3&rules={rules}&seats=You,Eddie,Alan", "coach")

    def check():
        said = json.dumps([screen.state[part] for part in ("table", "beside", "below")])
        words = re.sub(r'"books?":|"books\d"|book_size|BookLaid|data:image[^"]+', "", said)
        assert not re.findall(r".{0,40}book.{0,20}", words, re.IGNORECASE)

    used(played_out(screen, check))
    check()
    used(screen, "replay")
    check()
    picture = arrange({"You": "7S 7H", "Al": "2D"}, rules=Rules(book_size=2))._repr_html_()
    assert ("1 pair" in picture, "1 book" in picture) == (True, False)


def test_the_projector_opens_no_hand_of_a_new_deal():
    screen = used(projector().screen, "turn-1", "deal=7")
    assert [any(seat["cards"]) for seat in screen.state["table"]["scene"]["seats"]] == [True, False]
    used(screen, "turn-0", "turn-1", "deal=8")
    assert not any(any(seat["cards"]) for seat in screen.state["table"]["scene"]["seats"])
