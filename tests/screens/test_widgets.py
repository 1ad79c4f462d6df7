"""Cards, pictures and tables, as ipywidgets."""

import json

import pytest
from ipywidgets import Label, Tab, VBox, Widget, dlink, interactive, link
from traitlets import TraitError

from gofish import IllegalAsk, arrange, deal, odds, play, tournament
from gofish.course import before_and_after, predict, show_cards
from gofish.engine.cards import Card, Hand
from gofish.widgets import Cards, Picture

POSITION = arrange({"You": "7S KD", "Computer": "7H 2D"}, stock="9C")


def tap(widget, *choices):
    for choice in choices:
        widget._receive(widget, {"serial": int(widget.serial), "choice": choice}, [])
    return widget


def heard(widget, name):
    news = []
    widget.observe(lambda change: news.append(change.new), name)
    return news


@pytest.mark.parametrize(
    ("select", "taps", "values"),
    [
        ("card", ["pick-7H", "pick-KD"], ["7♥", "K♦"]),
        ("rank", ["pick-7", "pick-7", "pick-K"], ["'7'", "'K'"]),
        ("many", ["pick-KD", "pick-7S", "pick-KD"], ["K♦", "7♠ K♦", "7♠"]),
        (None, ["pick-7S"], []),
    ],
)
def test_a_tap_sets_the_value(select, taps, values):
    hand = Cards("7S 7H KD", select=select)
    assert hand.value == (Hand() if select == "many" else None)
    news = heard(hand, "value")
    tap(hand, *taps)
    assert list(map(repr, news)) == values


def test_setting_the_value_shows_it_and_new_cards_keep_what_they_can_of_it():
    hand = Cards(["7S", "7H", "KD"], select="many", value="king of diamonds, 7♠")
    assert (type(hand.cards), repr(hand.value)) == (Hand, "7♠ K♦")
    assert hand.beside.count('aria-pressed=\\"true') == 2
    hand.cards = "KD 2C"
    assert hand.value == (Card("K", "D"),)
    hand.select = "rank"
    assert hand.value is None
    hand.value = "twos"
    assert hand.value == "2"


@pytest.mark.parametrize(
    "wrong", [{"value": "9S"}, {"value": "fish"}, {"cards": "7S 7S"}, {"cards": "7"}, {"select": 1}]
)
def test_what_cannot_be_shown_is_refused(wrong):
    hand = Cards("7S KD", select="card", value="7S")
    with pytest.raises(TraitError):
        setattr(hand, *next(iter(wrong.items())))
    assert repr(hand) == "Cards('7S KD', select='card', value=7♠)"


def test_they_link_interact_and_go_in_boxes():
    one, other, label, seen = Cards("7S KD", "rank"), Cards("KS 7D", "rank"), Label(), []
    link((one, "value"), (other, "value"))
    dlink((other, "value"), (label, "value"), str)
    interactive(lambda rank: seen.append(rank), rank=one)
    tap(one, "pick-K")
    assert (label.value, seen[-1], one.description) == ("K", "K", "rank")
    other.disabled = True
    assert tap(other, "pick-7").value == "K"
    pictures = [show_cards("7S"), before_and_after(deal(seed=1))]
    state = Tab([VBox(pictures), Picture(POSITION), play()]).children[0].get_state()
    assert state["children"] == [f"IPY_MODEL_{one.comm.comm_id}" for one in pictures]


def test_an_error_in_a_callback_is_shown_and_the_widget_goes_on():
    hand = Cards("7S KD", select="rank")
    hand.observe(lambda change: int(change.new), "value")
    assert "ValueError" in tap(hand, "pick-K").error
    assert (tap(hand, "pick-7").error, hand.value) == ("", "7")


def test_a_picture_is_redrawn_in_place():
    picture = Picture()
    view = POSITION.view("You")
    for value in (POSITION, view.hand, odds(view), tournament(["random"] * 2, games=2), view):
        picture.value = value
        assert json.loads(picture.beside)["html"] == value._repr_html_()
    assert "two of diamonds" not in str(picture.get_state())
    with pytest.raises(TraitError, match="no picture"):
        picture.value = 7


def test_a_table_is_played_from_python_and_is_done_once():
    table = play(deal(seed=42))
    done, games = heard(table, "done"), heard(table, "game")
    with pytest.raises(IllegalAsk):
        table.ask("aces")
    table.ask("eights")
    assert table.game == tap(play(deal(seed=42)), "ask-8").game
    assert "game" not in table.get_state()
    while not table.done:
        table.ask(table.game.legal_asks()[len(games) % -2])
    tap(table, "replay", "close")
    assert (done, games[-1].is_over) == ([True], True)
    table.game = POSITION
    assert (table.game, done) == (POSITION, [True, False])
    assert json.loads(table.table)["scene"]["seats"][0]["cards"] == ["7S", "KD"]


def test_a_still_has_the_question_and_then_the_answer_but_nothing_unseen():
    asked = predict(
        POSITION, "How many cards will you get?", ask="7", peek="Computer", hints="Look closely."
    )
    before = asked.still()
    assert "How many cards will you get?" in before
    assert "seven of spades, king of diamonds" in before
    assert not any(secret in before for secret in ("Look closely", "clubs", "Right"))
    done = heard(asked, "done")
    after = tap(asked, "answer-1", "ask-7").still()
    assert ("One" in after, "Right!" in after, done) == (True, True, [True])


def test_fifty_hands_are_small_and_changing_one_makes_no_widget(monkeypatch):
    hands = [Cards(deal(seed=n).hand("You"), select="rank") for n in range(50)]
    sent = [[hand.get_state(), hand.layout.get_state(), hand._repr_mimebundle_()] for hand in hands]
    assert len(json.dumps([sent, hands[0].script.value])) < 50 * 112_000 / 10
    assert len({hand.script for hand in hands}) == 1
    made = []
    monkeypatch.setattr(Widget, "_widget_construction_callback", made.append)
    hands[0].cards = hands[1].cards
    assert (hands[0].beside, made) == (hands[1].beside, [])
