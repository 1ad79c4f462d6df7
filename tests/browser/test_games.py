"""The big table and the house rules, played to the end."""

import re
from random import Random

import pytest
from browser.harness import assert_accessible
from browser.playing import (
    LAPTOP,
    PHONE,
    UNTIL,
    address,
    ask,
    assert_in_view,
    button,
    deal,
    game_table,
    play_out,
    set_pace,
    settled,
)
from playwright.sync_api import expect

from gofish.matches.links import SEATS
from gofish.matches.match import Match
from gofish.matches.setup import Setup

NAME = "<b>Zoë</b> O'Neil"


def seat(page, name):
    page.locator(f'.person[data-choice="sit-{name}"]').click()


def test_a_six_seat_game(host, warm_page):
    page = warm_page(address(host, "more/big-table"))
    table = game_table(page)
    expect(table.locator(".seat")).to_have_count(4)
    for name in ("Danielle", "Eddie", "Felicity"):
        seat(page, name)
    expect(page.get_by_role("alert").filter(has_text="it seats 6, not 7")).to_be_visible()
    page.get_by_label("Your name").fill(NAME)
    page.get_by_label("Your name").press("Enter")
    page.get_by_label("Dealer").select_option("Betty")
    expect(table).to_have_attribute("data-carry-on", re.compile("dealer=Betty"))
    before = re.search(r"deal=\d+", table.get_attribute("data-carry-on"))[0]
    button(page, "Start a game").click()
    expect(table).not_to_have_attribute("data-carry-on", re.compile(before))
    expect(table.locator(".near .name")).to_have_text(NAME)
    expect(table.locator(".seat")).to_have_count(6)
    settled(table)
    deal(table, 8)
    expect(table).to_have_attribute("data-carry-on", re.compile(r"deal=8\b"))
    expect(table.get_by_role("log").locator("p").first).to_contain_text("Charlie asks")
    assert play_out(table, must_fit=True)
    assert_in_view(table)
    assert not table.locator("b", has_text="Zoë").count()


@pytest.mark.parametrize("typed", ["", "1"])
def test_a_game_that_starts_meanwhile_does_not_spoil_a_typed_deal(host, warm_page, typed):
    page = warm_page(address(host, "more/big-table", "deal=42&pace=instant"))
    table = game_table(page)
    expect(table).to_have_attribute("data-carry-on", re.compile(r"deal=42\b"))
    button(table, "Rules and settings").click()
    table.get_by_label("Deal number").focus()
    page.keyboard.type(typed)
    button(page, "Start a game").dispatch_event("click")
    expect(table).not_to_have_attribute("data-carry-on", re.compile(r"deal=42\b"))
    page.keyboard.type("8\n")
    expect(table).to_have_attribute("data-carry-on", re.compile(rf"deal={typed}8\b"))


def test_a_watched_game(host, warm_page):
    seats = "seats=Alan,Betty,Charlie,Eddie&rules=traditional"
    page = warm_page(address(host, "more/big-table", f"pace=quick&deal=3&{seats}"))
    table = game_table(page)
    button(table, "Pause").click()
    expect(table).not_to_have_attribute("data-busy", "")
    set_pace(page, "instant")
    move = int(table.get_attribute("data-move"))
    button(table, "Step").click()
    expect(table).to_have_attribute("data-move", str(move + 1))
    expect(table.locator(".hand [data-card]")).to_have_count(0)
    button(table, "Open hands").click()
    expect(table.locator(".hand.open")).to_have_count(4)
    expect(table).to_have_attribute("data-move", str(move + 1))
    assert_in_view(table)
    button(page, "Start a game").click()
    assert settled(table) == "over"


def test_a_pairs_game_with_its_example_link_and_guide(host, warm_page):
    page = warm_page(address(host, "more/house-rules"))
    table = game_table(page)
    button(page, "A pair").click()
    expect(page.locator(".example")).to_contain_text("You lay down a pair of sevens.")
    expect(page.locator(".gofish-guide")).to_contain_text("Two cards of a rank")
    button(page, "The same number at any table").click()
    page.get_by_label("Cards each").fill("30")
    page.get_by_label("Cards each").press("Enter")
    expect(
        page.get_by_role("alert").filter(has_text="can't give 2 players 30 cards")
    ).to_be_visible()
    assert_accessible(page)

    page.goto(page.get_by_label("A link to these rules").input_value() + "&pace=instant")
    expect(button(page, "A pair")).to_have_attribute("aria-pressed", "true")
    assert "pair" in play_out(table)
    expect(table.locator(".books .card")).to_have_count(26)


def test_a_named_card_game_survives_a_change_of_rules_until_the_next_deal(host, warm_page):
    page = warm_page(
        address(host, "more/house-rules", "pace=instant&deal=4&rules=named_card,ends_early"),
        **PHONE,
    )
    table = game_table(page)
    for _ in range(2):
        settled(table)
        ask(table)
    expect(table.get_by_role("log").locator("p").first).to_contain_text(
        "You ask the computer for the"
    )
    button(page, "Ask for a rank").click()
    expect(page.get_by_text("The game on the table goes on as it was.")).to_be_visible()
    assert play_out(table, must_fit=True)
    assert all(" of " in line for line in table.locator(".log .ask").all_inner_texts())


def test_a_series(host, warm_page):
    page = warm_page(
        address(
            host,
            "more/house-rules",
            "pace=instant&deal=5&rules=hand_size-3,ends_early,book_size-2&games=2",
        )
    )
    table, total = game_table(page), 0
    for number in (1, 2):
        expect(table.get_by_label("Deal number")).to_have_value(str(4 + number))
        play_out(table)
        total += int(table.locator(".near .score").inner_text().split()[0])
        if number == 1:
            expect(table.locator(".words")).to_contain_text(
                f"Game 1 of 2. Points so far: you {total}"
            )
            button(table, "Next game").click()
    expect(table.locator(".words")).to_contain_text("The series is over.")
    expect(table.locator(".result")).to_contain_text("the series")
    expect(table.get_by_role("log").locator(".ask").first).to_contain_text("The computer asks")


def finished(query):
    """The link to a game that has been played to its end."""
    match, rng = Match(Setup()), Random(0)
    match.open_link(query)
    while not match.session.game.is_over:
        match.seat.ask(rng.choice(match.session.game.legal_asks()))
    return f"{match.link()}&pace=instant"


STEP_THROUGH = """async table => {
    const until = UNTIL;
    const places = new Set(), faults = new Set();
    const find = (selector) => table.querySelector(selector);
    for (;;) {
        const boxes = ["back", "next"].map((id) => find(`[data-choice=${id}]`));
        places.add(JSON.stringify(boxes.map((one) => one.getBoundingClientRect())));
        const { top, bottom } = table.getBoundingClientRect();
        if (top < -1 || bottom > innerHeight + 1) faults.add(`from ${top} to ${bottom}`);
        const { scrollHeight, clientHeight } = find(".across");
        if (scrollHeight > clientHeight + 4) faults.add(`${scrollHeight - clientHeight} hidden`);
        if (find(".result")) return { places: places.size, faults: [...faults] };
        const { move } = table.dataset;
        boxes[1].click();
        await until(() => table.dataset.move !== move);
    }
}""".replace("UNTIL", UNTIL)


@pytest.mark.parametrize(("seats", "device"), [(2, PHONE), (6, PHONE), (6, LAPTOP)])
def test_a_replay_fits_and_its_buttons_stay_under_the_finger(host, warm_page, seats, device):
    names = ",".join(["You", *SEATS[2 : seats + 1]])
    link = finished(f"deal=8&rules=traditional&seats={names}")
    table = game_table(warm_page(address(host, "more/big-table", link), **device))
    button(table, "Replay").click()
    expect(table).to_have_attribute("data-move", "0")
    assert table.evaluate(STEP_THROUGH) == {"places": 1, "faults": []}


@pytest.mark.parametrize(("rules", "game"), [("practice", 2), ("traditional", 2), ("practice", 3)])
def test_a_six_seat_series_fits_a_phone_after_a_game(host, warm_page, rules, game):
    names, points = "You,Alan,Charlie,Danielle,Eddie,Felicity", "11,10,12,12,10,13"
    link = finished(f"deal=9&rules={rules}&seats={names}&games=3&game={game}&points={points}")
    table = game_table(warm_page(address(host, "more/big-table", link), **PHONE))
    expect(table).to_have_attribute("data-state", "over")
    assert_in_view(table)


def test_a_note_then_an_error_and_a_refusal_that_stands(host, warm_page):
    page = warm_page(address(host, "more/house-rules", "pace=instant&deal=42&asks=8-1"))
    table = game_table(page)
    expect(table.get_by_label("Deal number")).to_have_value("42")
    button(page, "A series: points add up").click()
    expect(page.locator(".note", has_text="goes on as it was")).to_be_visible()
    expect(page.locator(".problem:visible, .note:empty")).to_have_count(0)
    page.get_by_label("Games in the series").fill("99")
    page.get_by_label("Games in the series").press("Enter")
    refusal = page.locator(".problem[role=alert]", has_text="1 to 20 games, not 99")
    expect(refusal).to_be_visible()
    button(page, "Start a game").click()
    expect(page.locator('.row:has([data-choice="start"]) + .problem')).to_contain_text("not 99")
    expect(table.get_by_label("Deal number")).to_have_value("42")
    button(page, "All our rules").click()
    expect(button(page, "One game")).to_have_attribute("aria-pressed", "true")
    expect(refusal).to_have_count(0)
