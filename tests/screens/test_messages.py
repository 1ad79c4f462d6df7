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
from gofish.engine.cards import DECK
from gofish.engine.events import BookLaid, Fished, HandedOver
from gofish.i18n.nouns import card_name
from gofish.lessons.activities.referee import Referee
from gofish.screens.lesson import Lesson
from gofish.screens.screen import LONGEST_TEXT


@pytest.fixture
def sent(monkeypatch):
    """The text of every message that a widget sends."""
    messages = []

    def publish(_comm, _type, data=None, **_rest):
        messages.append(json.dumps(data, ensure_ascii=False))

    monkeypatch.setattr(DummyComm, "publish_msg", publish)
    return messages


def choose(widget, choice, **more):
    content = {"serial": int(widget.serial), "choice": choice, **more}
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
    )


def table(widget):
    return json.loads(widget.table)


WRITTEN = {card: (f'"{card.rank}{card.suit}"', str(card), card_name(card)) for card in DECK}


def cards_in(text):
    text = text.replace("\\", "")  # steps are JSON inside JSON
    return {card for card, ways in WRITTEN.items() if any(way in text for way in ways)}


def seen_by_you(game):
    seen = set(game.hand("You")) | game.laid
    for event in game.view("You").events:
        if isinstance(event, HandedOver | BookLaid):
            seen.update(event.cards)
        elif isinstance(event, Fished):
            seen.add(event.card)
    return seen


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (deal(seed=1), ("coach", "answering")),
        (deal(TRADITIONAL, ["You", "Alan", "Betty"], seed=2), ("answering",)),
        (deal(Rules(refill=4, book_size=2), seed=3), ()),
    ],
)
def test_hidden_cards_never_reach_the_page(sent, game, options):
    widget, rng = play(game), Random(0)
    for option in options:
        choose(widget, option)
    while not table(widget)["result"]:
        assert cards_in("".join(sent)) <= seen_by_you(widget.screen.table.match.session.game)
        sent.clear()
        choose(widget, rng.choice(table(widget)["choices"])["id"])
        assert sent
    assert cards_in("".join(sent))


def test_two_games_that_look_alike_send_the_same_messages(sent):
    def messages(theirs, stock):
        widget = play(arrange({"You": "7S KD", "Computer": theirs}, stock), lambda view, rng: "2")
        sent.clear()
        choose(widget, "coach")
        choose(widget, "ask-7")
        return [re.sub(r"[0-9a-f]{12}", "the cell's digest", message) for message in sent]

    assert messages("2D 3C", "4H 5S") == messages("2H 9C", "4H JD")
    assert messages("2D 3C", "4H 5S") != messages("2D 3C", "6H 5S")


def cards_sent(screen):
    text = json.dumps(screen.state, ensure_ascii=False)
    return cards_in(re.sub(r"(Ask for|for just) the \w+ of \w+", "", text))


@pytest.mark.parametrize("page", WITH_ACTIVITIES)
def test_a_lesson_sends_no_card_but_those_it_shows(page):
    for activity in activities(page):
        if isinstance(activity, Referee):
            continue  # which has the next test to itself
        screen, spec = Lesson(activity), activity.spec()
        start = activity.move.before if hasattr(activity, "move") else spec.game
        shown = {card for name in spec.open_hands for card in start.hand(name)} | start.laid
        assert cards_sent(screen) <= shown | {spec.peek and spec.peek[0]}
        peeks = [one["name"] for one in screen.state["table"]["players"] if "peek" in one["tags"]]
        assert {"You", *peeks} == set(spec.open_hands)


@pytest.mark.parametrize("seed", range(3))
def test_the_referee_sends_no_hidden_card_before_an_answer_or_after(seed):
    check, sent = Referee(seed), set()
    screen = Lesson(check)
    for asked in (item.prediction for item in check.items):
        for choice in (f"answer-{asked.options[0].id}", "next"):
            assert cards_sent(screen) <= seen_by_you(asked.move.after) | seen_by_you(
                asked.move.before
            )
            sent |= cards_sent(screen)
            screen.choose({"serial": screen.state["serial"], "choice": choice})
    assert check.done
    assert len(sent) > 20


def test_a_stale_click_is_dropped_even_from_many_threads():
    widget = play(arrange({"You": "7S KD", "Computer": "7H 2D"}))
    clicks = [
        threading.Thread(target=choose, args=(widget, "ask-7"), kwargs={"serial": 0})
        for _ in range(8)
    ]
    for click in clicks:
        click.start()
    for click in clicks:
        click.join()
    assert table(widget)["scene"]["move"] == 1


@pytest.mark.parametrize(
    "junk",
    [
        {"choice": "ask-A"},
        {"choice": "Ask for eights"},
        {"choice": ["x"]},
        {"serial": "0"},
        {"choice": "deal", "text": 5},
    ],
    ids=range(5),
)
def test_junk_changes_nothing(junk):
    widget = play(deal(seed=42))
    scene = table(widget)["scene"]
    choose(widget, **{"choice": "ask-8", **junk})
    update = {"method": "update", "state": {"table": "{}", "_esm": "x"}}
    widget._handle_msg({"content": {"data": update}, "buffers": []})
    assert (table(widget)["scene"], table(widget)["problem"]) == (scene, "")
    assert widget._esm != "x"
    choose(widget, "ask-8")
    assert table(widget)["scene"]["move"] > 0


@pytest.mark.parametrize("choice", ["link", "deal"])
def test_text_that_is_too_long_gets_a_message_and_the_game_goes_on(choice):
    widget = play()
    scene = table(widget)["scene"]
    choose(widget, choice, text="deal=" + "1" * LONGEST_TEXT)
    assert "too long" in table(widget)["problem"]
    assert table(widget)["scene"] == scene


def test_an_error_is_shown_and_the_table_stays_usable(monkeypatch):
    widget = play(deal(seed=42))
    with monkeypatch.context() as patch:
        patch.setattr("gofish.engine.game.Game.ask", lambda *_: 1 / 0)
        choose(widget, "ask-8")
    assert "ZeroDivisionError" in table(widget)["problem"]
    widget.screen.redraw()  # as a board does every second
    assert "ZeroDivisionError" in widget.screen.state["table"]["problem"]
    choose(widget, "ask-8")
    assert (table(widget)["problem"], table(widget)["scene"]["move"] > 0) == ("", True)


def test_playing_makes_no_new_widgets_and_sends_no_panel_again(sent):
    widget = play()
    choose(widget, table(widget)["choices"][0]["id"])  # which marks its opponent as chosen
    sent.clear()
    while not table(widget)["result"]:
        choose(widget, table(widget)["choices"][0]["id"])
    messages = list(map(json.loads, sent))
    assert {message["method"] for message in messages} == {"update"}
    keys = {key for message in messages for key in message["state"]}
    assert keys == {"serial", "table", "kept", "answers"}


@pytest.mark.parametrize(
    ("call", "cause"),
    [(lambda: play(42), "42 is not a game"), (lambda: play(opponent="x"), "not a strategy")],
)
def test_play_names_a_bad_argument(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("make", [play, big_table, house_rules, projector, referee])
def test_no_run_of_choices_breaks_a_page(make):
    rng, screen = Random(0), make().screen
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
    for _ in range(120):
        part = rng.choice([*screen.parts, screen.table, screen.table])
        ids = [id for id in part.actions if id not in ("deal", "link") or rng.random() < 0.05]
        if ids:
            choice = {"choice": rng.choice(ids), "text": rng.choice(typed)}
            assert screen.choose({"serial": screen.state["serial"], **choice})
        assert "Something went wrong" not in screen.state["table"]["problem"]
        offered = [choice["id"] for choice in screen.state["table"]["choices"]]
        offered += [id for part in screen.parts[1:] for id in part.actions]
        assert len(offered) == len(set(offered))
        assert screen.state["table"]["choices"] or make is referee
