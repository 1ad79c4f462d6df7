"""Matching at a table, and the page that makes decks."""

import base64
import json
from itertools import pairwise
from random import Random

import pytest
from engine.test_decks import THIRDS, WORDS

from gofish import Deck, Rules, arrange, deal
from gofish.engine.cards import codes
from gofish.engine.deck_files import BUILT_IN, as_json, link_to, saved
from gofish.i18n.language import speaking
from gofish.i18n.sentences import UNTRANSLATED
from gofish.screens.decks import DeckScreen
from gofish.screens.game_pages import big_table_screen, projector_screen
from gofish.screens.playing import playing
from gofish.table.matching import read_tried

LIST = "English,Spanish\ncat,gato\ndog,perro\nfox,zorro\nhen,gallina\nowl,búho\n<b>,=1+1"


def send(screen, choice, text=""):
    assert screen.choose({"serial": screen.state["serial"], "choice": choice, "text": text})
    return screen.state


def tap(screen, face):
    [id] = [one["id"] for one in screen.state["table"]["choices"] if f"“{face}”" in one["label"]]
    return send(screen, id)["table"]


def hand(screen):
    state = screen.state
    return [state["faces"][code]["name"] for code in state["table"]["scene"]["seats"][0]["cards"]]


def tried(screen):
    return [tuple(read_tried(one["item"], one["option"])) for one in screen.state["answers"]]


def at(you, computer, stock=(), deck=THIRDS, **more):
    return playing(arrange({"You": you, "Computer": computer}, stock, deck=deck, **more), "memory")


def test_each_card_is_its_own_button_and_the_ask_shows_the_one_that_was_tapped():
    screen = at(["1/2", "50%", "0.3"], ["25%"], ["0.75"])
    assert len(screen.state["table"]["choices"]) == 3
    first = tap(screen, "50%")["steps"][0]["scene"]
    assert first["talk"] == [(0, "Do you have a match for “50%”?")]
    assert screen.state["faces"][first["shown"]]["name"] == "50%"


def test_a_hand_is_not_in_the_order_of_its_families():
    deck, beside, by_chance = Deck.named("fractions"), 0, 0
    for seed in range(60):
        names = hand(playing(deal(seed=seed, deck=deck), "memory"))
        places = [deck.ranks.index(deck.read_rank(name)) for name in names]
        beside += sum(one == other for one, other in pairwise(places))
        by_chance += sum(places.count(one) - 1 for one in places) / len(places)
    assert beside < 1.5 * by_chance  # A sorted hand gives about three times.


def test_a_wrong_match_costs_nothing_and_gets_a_true_reply():
    screen = at(["1/3", "33%", "0.3"], ["0.333"], turn="Computer")
    assert screen.state["table"]["prompt"] == 'Tap a match for “0.333”, or say "Go fish!".'
    assert tap(screen, "0.3")["problem"] == "“0.3” goes with “3/10”, not with “0.333”."
    assert tried(screen) == [("0.333", "0.3", False)]
    assert "Look again" in send(screen, "go-fish")["table"]["problem"]
    assert tried(screen) == [("0.333", "", False)]
    assert "another match" in tap(screen, "33%")["prompt"]
    assert len(hand(screen)) == 3
    assert tap(screen, "1/3")["steps"][0]["kind"] == "HandedOver"
    assert tried(screen) == [("0.333", "1/3", True)]


def test_books_at_the_deal_are_held_until_found_in_any_order_and_over_a_reload():
    def dealt():
        return at(["1/2", "0.5", "50%", "1/4", "0.25", "25%", "0.3", "30%"], ["75%"])

    screen = dealt()
    assert (len(hand(screen)), screen.state["table"]["log"]) == (8, [])
    tap(screen, "0.3")
    assert "a book needs 3" in tap(screen, "30%")["problem"]
    for face in ("25%", "1/4", "0.25"):
        tap(screen, face)
    kept, screen = screen.state["kept"], dealt()
    assert "You have a book" in send(screen, "resume", kept)["table"]["prompt"]
    assert not any("“25%”" in one["label"] for one in screen.state["table"]["choices"])
    assert send(screen, "show-me")["table"]["scene"]["seats"][0]["score"] == "2 books"
    assert sorted(hand(screen)) == ["0.3", "30%"]


def test_any_two_of_three_alike_are_a_true_pair():
    screen = at(
        ["1/2", "0.5", "50%"], ["1/4"], deck=Deck.named("fractions"), rules=Rules(book_size=2)
    )
    tap(screen, "50%")
    assert tap(screen, "0.5")["scene"]["seats"][0]["score"] == "1 pair"


def test_the_last_book_is_found_before_the_ending_which_shows_the_cards_to_practise():
    books = {"Computer": ["1/4", "3/4", "3/10", "1/3"]}
    screen = at(["1/2", "0.5"], ["50%"], books=books)
    assert tap(screen, "0.5")["result"] == ""
    assert "to practise" not in screen.state["beside"]["html"]
    assert send(screen, "show-me")["table"]["result"]
    assert "Cards to practise" in screen.state["beside"]["html"]
    assert 'alt="card “50%”"' in screen.state["beside"]["html"]


def test_where_faces_are_alike_the_learner_finds_the_word():
    screen = at(["cat", "cat", "cot"], ["cat"], deck=WORDS, turn="Computer")
    assert screen.state["table"]["spread"] == "fan"
    assert tap(screen, "cot")["problem"] == "That card is “cot”, not “cat”."
    assert len(tap(screen, "cat")["steps"][0]["fly"][2]) == 2


def test_the_switch_and_a_named_card_each_turn_matching_off():
    screen = at(["1/2", "0.5", "50%", "0.3"], ["30%", "75%"], turn="Computer")
    table = send(screen, "sorted")["table"]
    assert (table["spread"], table["scene"]["seats"][0]["score"]) == ("row", "1 book")
    assert screen.table.match.session.unanswered is None
    named = at(["1/2", "0.5", "50%", "0.3"], ["30%"], rules=Rules(named_card=True))
    assert named.state["table"]["choices"][0]["label"] == "Ask for cards like “3/10”"


@pytest.mark.parametrize(
    ("make", "name", "more"),
    [
        (lambda: playing(None, "memory"), "make-ten", ""),
        (lambda: playing(None, "memory"), "sight-words", ""),
        (big_table_screen, "english-spanish", ""),
        (big_table_screen, "animals", "&seats=You,Friend"),
        (projector_screen, "fractions", ""),
    ],
)
def test_each_kind_of_table_and_each_deck_play_from_a_link_in_spanish(make, name, more):
    with speaking("es"):
        screen, rng = make(), Random(1)
    assert not send(screen, "link", f"?deck={name}&deal=3{more}")["table"]["problem"]
    match = screen.table.match
    match.coached = name == "make-ten"
    for move in range(4000):
        table = screen.state["table"]
        if table["result"]:
            break
        assert "went wrong" not in table["problem"]
        assert UNTRANSLATED not in json.dumps([table, screen.state["beside"]], ensure_ascii=False)
        assert {*table["scene"]["seats"][0]["cards"]} <= {"", *codes(Deck.named(name).cards)}
        ids = [one["id"] for one in table["choices"] if one["style"] != "tool"]
        send(
            screen,
            rng.choice(ids)
            if ids and move % 3
            else ({*ids} & {"show-me"} and "show-me") or [*ids, "next"][0],
        )
    assert table["result"]
    with speaking("es"):
        again = make()
    assert not send(again, "resume", screen.state["kept"])["note"]
    assert again.table.match.session.game == match.session.game
    assert send(again, "replay")["table"]["replay"]


def made():
    screen = DeckScreen()
    send(screen, "new")
    send(screen, "typed", LIST)
    return screen


def test_cards_appear_as_they_are_typed_and_a_row_can_be_struck_out():
    screen = made()
    html = screen.state["above"]["html"]
    assert "6 families of 2." in html
    assert 'alt="&lt;b&gt;"' in html
    send(screen, "strike-2")
    assert "5 families of 2." in send(screen, "typed", "\n" + LIST)["above"]["html"]
    send(screen, "play")
    faces = {one["name"]: one["language"] for one in screen.state["faces"].values()}
    assert ("cat" in faces, faces["dog"], faces["perro"]) == (False, "en", "es")


def test_a_draft_and_its_game_come_back_from_the_pages_shelf():
    screen = made()
    send(screen, "play")
    again = DeckScreen()
    send(again, "draft", screen.state["shelf"]["text"])
    assert not send(again, "resume", screen.state["kept"])["note"]
    assert (hand(again), again.state["shelf"]) == (hand(screen), screen.state["shelf"])
    send(again, "to-edit")
    unfinished = send(again, "typed", "cat,gato\ndog")["shelf"]
    assert (
        "cat,gato\ndog</textarea>"
        in send(DeckScreen(), "open", unfinished["text"])["above"]["html"]
    )
    send(again, "to-delete")
    assert send(again, "delete")["shelf"] == {**unfinished, "name": "", "digest": "", "text": ""}


def test_a_deck_from_somebody_else_is_kept_only_if_the_learner_asks():
    file = "deck.json\n" + base64.b64encode(as_json(saved(THIRDS)).encode()).decode()
    for choice, text in (("deck-link", link_to(THIRDS)), ("deck-file", file)):
        screen = DeckScreen()
        send(screen, "more", text[:40])
        state = send(screen, choice, text[40:])
        assert "Whoever sent you this deck made it" in state["table"]["prompt"]
        assert state["shelf"] is None
        assert "0.5" not in state["kept"]
        assert send(screen, "copy")["shelf"]["digest"] == THIRDS.digest


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_copy_of_a_deck_has_the_same_cards(name):
    screen = DeckScreen()
    send(screen, f"deck-{name}")
    assert send(screen, "copy")["shelf"]["digest"] == Deck.named(name).digest


def test_a_file_past_the_limit_is_refused_and_loses_nothing():
    screen = made()
    before = screen.state["shelf"]
    for _ in range(71):
        send(screen, "more", "A" * 20_000)
    assert "over 1 MB" in send(screen, "deck-file", "AAAA")["above"]["problem"]
    assert screen.state["shelf"] == before
