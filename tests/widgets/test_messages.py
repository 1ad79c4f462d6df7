"""What the kernel sends to the page, and what it does with what comes back."""

import json
import re
import threading
from random import Random

import pytest
from comm import DummyComm
from course import WITH_ACTIVITIES, activities

from gofish import TRADITIONAL, Rules, arrange, deal, play
from gofish.course import big_table, house_rules, projector, referee
from gofish.engine.cards import DECK, card_name
from gofish.engine.events import BookLaid, Fished, HandedOver
from gofish.lessons.referee import Referee
from gofish.widgets.lesson import Lesson
from gofish.widgets.table import Table


@pytest.fixture
def sent(monkeypatch):
    """The text of every message that a widget sends."""
    messages = []

    def publish(_comm, _type, data=None, **_rest):
        messages.append(json.dumps(data, ensure_ascii=False))

    monkeypatch.setattr(DummyComm, "publish_msg", publish)
    return messages


def choose(widget, choice, **more):
    content = {"serial": widget.state["serial"], "choice": choice, **more}
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
    )


def table_of(box):
    return next(part for part in box.children if isinstance(part, Table))


def cards_in(text):
    text = text.replace("\\", "")  # steps are JSON inside JSON
    return {
        card
        for card in DECK
        if f'"{card.rank}{card.suit}"' in text or str(card) in text or card_name(card) in text
    }


def seen_by_you(game):
    seen = set(game.hand("You")) | game.laid
    for event in game.view("You").events:
        if isinstance(event, HandedOver | BookLaid):
            seen.update(event.cards)
        elif isinstance(event, Fished):
            seen.add(event.card)
    return seen


@pytest.mark.parametrize("options", [(), ("Coach", "Let me answer asks")])
@pytest.mark.parametrize(
    "game",
    [
        deal(seed=1),
        deal(TRADITIONAL, ["You", "Alan", "Betty"], seed=2),
        deal(Rules(refill=4, book_size=2), seed=3),
    ],
)
def test_hidden_cards_never_reach_the_page(sent, game, options):
    box, rng = play(game), Random(0)
    table, helpers = box.children
    for option in options:
        choose(helpers, option)
    while not table.state["result"]:
        assert cards_in("".join(sent)) <= seen_by_you(table._full.sitting.game)
        sent.clear()
        choose(table, rng.choice(table.state["choices"])["label"])
        assert sent
    assert cards_in("".join(sent))


def test_two_games_that_look_alike_send_the_same_messages(sent):
    def messages(theirs, stock):
        box = play(arrange({"You": "7S KD", "Computer": theirs}, stock), lambda view, rng: "2")
        sent.clear()
        choose(box.children[1], "Coach")
        choose(table_of(box), "Ask for sevens")
        return list(sent)

    assert messages("2D 3C", "4H 5S") == messages("2H 9C", "4H JD")
    assert messages("2D 3C", "4H 5S") != messages("2D 3C", "6H 5S")


@pytest.mark.parametrize("page", WITH_ACTIVITIES)
def test_a_lesson_sends_no_card_but_those_it_shows(page, sent):
    for activity in activities(page):
        sent.clear()
        table, stage = table_of(Lesson(activity)), activity.stage()
        if isinstance(activity, Referee):
            continue
        start = activity.case.before if hasattr(activity, "case") else stage.game
        shown = {card for name in stage.open_hands for card in start.hand(name)} | start.laid
        asked_for = cards_in(" ".join(re.findall(r"Ask for the \w+ of \w+", "".join(sent))))
        assert cards_in("".join(sent)) - asked_for <= shown | {stage.peek and stage.peek[0]}
        peeks = [player["name"] for player in table.state["players"] if "peek" in player["tags"]]
        assert {"You", *peeks} == set(stage.open_hands)


def test_a_stale_click_is_dropped_even_from_many_threads():
    table = table_of(play(arrange({"You": "7S KD", "Computer": "7H 2D"})))
    clicks = [
        threading.Thread(target=choose, args=(table, "Ask for sevens"), kwargs={"serial": 0})
        for _ in range(8)
    ]
    for click in clicks:
        click.start()
    for click in clicks:
        click.join()
    assert table.state["scene"]["move"] == 1


@pytest.mark.parametrize(
    "junk",
    [
        {"choice": "Ask for aces"},
        {"choice": ["x"]},
        {"serial": "0"},
        {"choice": "deal", "text": 5},
        {"choice": "deal", "text": "1" * 30_000},
    ],
    ids=range(5),
)
def test_junk_changes_nothing(junk):
    table = table_of(play(deal(seed=42)))
    scene = table.state["scene"]
    choose(table, **{"choice": "Ask for eights", **junk})
    table._handle_msg(
        {
            "content": {"data": {"method": "update", "state": {"state": {}, "_esm": "x"}}},
            "buffers": [],
        }
    )
    assert (table.state["scene"], table.state["problem"]) == (scene, "")
    assert table._esm != "x"
    choose(table, "Ask for eights")
    assert table.state["scene"]["move"] > 0


def test_an_error_is_shown_and_the_table_stays_usable(monkeypatch):
    table = table_of(play(deal(seed=42)))
    with monkeypatch.context() as patch:
        patch.setattr("gofish.engine.game.Game.ask", lambda *_: 1 / 0)
        choose(table, "Ask for eights")
    assert "ZeroDivisionError" in table.state["problem"]
    choose(table, "Ask for eights")
    assert (table.state["problem"], table.state["scene"]["move"] > 0) == ("", True)


def test_playing_makes_no_new_widgets(sent):
    table = table_of(play(deal(seed=42)))
    sent.clear()
    while not table.state["result"]:
        choose(table, table.state["choices"][0]["label"])
    assert {json.loads(message)["method"] for message in sent} == {"update"}


@pytest.mark.parametrize(
    ("call", "cause"),
    [(lambda: play(42), "42 is not a game"), (lambda: play(opponent="x"), "not a strategy")],
)
def test_play_names_a_bad_argument(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("make", [play, big_table, house_rules, projector, referee])
def test_no_run_of_choices_breaks_a_page(make):
    rng, box = Random(0), make()
    typed = [
        "",
        "0",
        "1",
        "2",
        "3",
        "8",
        "25",
        "Alan",
        "You",
        "Computer",
        "expert",
        "<b>",
        "x" * 99,
    ]
    typed += ["seats=Alan,Betty,Eddie&games=2", "deal=1&rules=hand_size-1,book_size-2,ends_early"]
    for _ in range(250):
        widget = rng.choice([*box.children, table_of(box), table_of(box)])
        choices = [
            name for name in widget._actions if name not in ("deal", "link") or rng.random() < 0.05
        ]
        if choices:
            choose(widget, rng.choice(choices), text=rng.choice(typed))
        assert "Something went wrong" not in widget.state["problem"]
        labels = [choice["label"] for choice in table_of(box).state["choices"]]
        assert len(labels) == len(set(labels))
        assert labels or make is referee
