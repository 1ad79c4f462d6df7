"""The table itself: fitting, moving, and the ways to play at it."""

import json

import pytest
from browser.harness import assert_accessible
from browser.playing import (
    DEVICES,
    HURRIED,
    PHONE,
    address,
    assert_in_view,
    button,
    deal,
    game_table,
    loaded,
    play_out,
    settled,
)
from playwright.sync_api import expect

BIG_HAND = "deal=2&rules=hand_size-25&asks=K-1&pace=instant"


@DEVICES
def test_26_cards_of_13_ranks_need_no_scrolling(host, warm_page, device):
    page = warm_page(address(host, "07-play", BIG_HAND), **device)
    table = game_table(page)
    expect(table.locator(".near .hand .card")).to_have_count(26)
    expect(table.get_by_role("button", name="Ask for")).to_have_count(13)
    expect(table).to_be_in_viewport(ratio=0.99)
    assert_in_view(table)
    button(page, "Let me answer asks").click()
    button(page, "Coach").click()
    expect(table.locator(".badge")).to_have_count(13)
    assert_in_view(table)


def test_a_game_by_keyboard_alone(host, warm_page):
    page = warm_page(address(host, "07-play", "deal=42&pace=instant"))
    table = game_table(page)
    settled(table)
    button(table, "Rules and settings").focus()
    page.keyboard.press("Enter")
    expect(table.get_by_role("dialog")).to_contain_text("hand over every card of that rank")
    assert_accessible(page, ".gofish-table dialog[open]")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    cards = table.locator(".near .group")
    for key, place in [("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)]:
        page.keyboard.press(key)
        expect(cards.nth(place)).to_be_focused()
    for turn in range(5):
        settled(table)
        assert page.evaluate("document.activeElement.ariaLabel").startswith("Ask for")
        page.keyboard.press("ArrowRight" if turn % 3 else "ArrowLeft")
        page.keyboard.press("Enter")
    assert "win" in play_out(table)
    expect(table.locator(".books .card")).to_have_count(13)
    asks = table.get_by_role("log").locator(".ask").count()
    expect(table).to_have_attribute("data-move", str(asks))
    number = table.get_by_label("Deal number").input_value()
    expect(button(table, "New game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table).to_have_attribute("data-move", "0")
    expect(table.get_by_label("Deal number")).not_to_have_value(number)


@pytest.mark.parametrize("reduced", [False, True])
def test_steps_come_one_at_a_time_and_cards_fly_unless_motion_is_reduced(host, warm_page, reduced):
    link = address(host, "07-play", "deal=42&pace=quick")
    page = warm_page(link, reduced_motion=reduced, script=HURRIED)
    table = game_table(page)
    settled(table)
    table.evaluate("""table => {
        window.seen = { said: new Set(), flown: new Set(), logs: new Set() };
        new MutationObserver(() => {
            for (const said of table.querySelectorAll(".bubble")) seen.said.add(said.textContent);
            table.querySelectorAll(".flying").forEach((card) => seen.flown.add(card.dataset.key));
            seen.logs.add(table.querySelector(".log").children.length);
        }).observe(table, { subtree: true, childList: true });
    }""")
    button(table, "Ask for eights").dblclick()
    settled(table)
    lines = table.get_by_role("log").locator("p").all_inner_texts()
    assert [line for line in lines if line.startswith("You ask")] == [
        "You ask the computer for eights."
    ]
    said, flown, logs = page.evaluate("[[...seen.said], [...seen.flown], [...seen.logs]]")
    assert said[:2] == ["Do you have any eights?", "Go fish!"]
    assert set(logs) >= set(range(1, len(lines) + 1))
    assert "You give the computer one four." in lines
    assert flown == [] if reduced else {"5S", "10C", "4D"} <= set(flown)  # These are handed over.


@DEVICES
def test_a_card_that_comes_or_goes_does_not_restyle_the_page(host, warm_page, chromium, device):
    """Chromium restyles it all if any rule has `:has()` and then a subject with no name."""
    page = warm_page(address(host, "07-play", "deal=42&pace=instant"), **device)
    settled(table := game_table(loaded(page)))
    chromium.start_tracing(page=page, categories=["devtools.timeline"])
    table.evaluate("""(table) => {
        const card = table.querySelector(".near .group");
        card.after(card.cloneNode(true));
        return card.offsetTop;
    }""")
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    restyled = max(
        one["args"]["elementCount"] for one in events if one["name"] == "UpdateLayoutTree"
    )
    shown = page.evaluate("[...document.all].filter((one) => one.checkVisibility()).length")
    assert 0 < restyled < shown / 2


def test_deal_numbers_typed_and_linked(host, warm_page):
    page = warm_page(address(host, "07-play", "deal=abc&pace=instant"))
    table = game_table(page)
    expect(table.locator(".words")).to_contain_text('"abc" is not a deal number')
    expect(table.locator(".words")).to_be_in_viewport()
    box = table.get_by_label("Deal number")
    deal(table, "#042")
    expect(box).to_have_value("42")
    button(table, "Ask for eights").click()
    settled(table)
    move = table.get_attribute("data-move")
    deal(table, "9" * 10_000)
    expect(table.locator(".words")).to_contain_text("is not a deal number")
    expect(table).to_have_attribute("data-move", move)
    assert settled(table) == "your-turn"
    table.get_by_role("button", name="Ask for").first.click()
    expect(box).to_have_value("42")


def test_coach_replay_and_taking_over_on_a_phone(host, warm_page):
    page = warm_page(address(host, "07-play", "deal=1&pace=instant"), **PHONE, dark=True)
    table = game_table(page)
    settled(table)
    expect(page.get_by_text("I would ask for")).to_have_count(0)
    page.locator("[data-choice=level-expert]").click()
    expect(page.locator("[data-choice=level-expert]")).to_have_attribute("aria-pressed", "true")
    button(page, "Coach").click()
    expect(page.get_by_text("I would ask for")).to_be_visible()
    expect(table.locator('[data-style="hint"]')).to_have_count(1)
    assert "win" in play_out(table, must_fit=True)
    assert_in_view(table)

    button(table, "Replay").click()
    expect(table).to_have_attribute("data-move", "0")
    expect(table.locator(".across .hand [data-card]")).to_have_count(7)
    button(table, "Next").click()
    expect(table).to_have_attribute("data-move", "1")
    moment = page.get_by_role("button", name="Show ask").first
    move = int(moment.inner_text().split()[-1]) - 1
    moment.click()
    expect(table).to_have_attribute("data-move", str(move))
    assert_accessible(page)
    button(table, "Take over").click()
    assert settled(table) == "your-turn"
    expect(table).to_have_attribute("data-move", str(move))
    expect(table.locator(".across .hand [data-card]")).to_have_count(0)


def test_the_projector(host, warm_page):
    page = warm_page(address(host, "more/projector", "deal=42&pace=instant"))
    table = game_table(page)
    settled(table)
    expect(table.locator(".across [data-card]")).to_have_count(0)
    button(table, "Show the computer's hand").click()
    expect(table.locator(".across [data-card]")).to_have_count(7)
    assert table.locator(".near .hand .card").first.bounding_box()["width"] > 110
    assert_in_view(table)
    button(table, "Hide your hand").click()
    expect(table.locator(".near [data-card]")).to_have_count(0)
    assert_accessible(page)


@pytest.mark.parametrize("iphone", [False, True])
def test_full_screen_fills_the_window_even_where_there_is_none(host, warm_page, iphone):
    script = "delete Element.prototype.requestFullscreen" if iphone else ""
    page = warm_page(address(host, "more/projector"), **PHONE, script=script)
    table = game_table(page)
    button(table, "Full screen").click()
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 664}
    page.wait_for_function(f"Boolean(document.fullscreenElement) === {str(not iphone).lower()}")
    button(table, "Full screen").click()
    expect(table).not_to_have_attribute("data-fills", "")


def test_a_link_that_is_too_long_gets_a_message(host, warm_page):
    page = warm_page(address(host, "07-play", f"x={'a' * 25_000}&deal=42"))
    expect(game_table(page).locator(".words")).to_contain_text("too long")


def test_a_game_is_kept_and_its_link_goes_once_another_is_started(host, warm_page):
    link = address(host, "07-play", "deal=42&pace=instant", view=None)
    page = warm_page(link)
    table = game_table(page)
    number = table.get_by_label("Deal number")
    expect(number).to_have_value("42")
    for name in ("Coach", "Let me answer asks", "Ask for eights"):
        button(page, name).click()
        settled(table)
    log = table.get_by_role("log").text_content()
    page.reload()
    expect(button(table, "Go fish!")).to_be_visible()
    expect(table.get_by_role("log")).to_have_text(log)
    expect(button(page, "Coach")).to_have_attribute("aria-pressed", "true")

    deal(table, 7)
    expect(page).to_have_url(address(host, "07-play", view=None))
    page.goto(address(host, "more/reference"))
    page.go_back()
    expect(number).to_have_value("7")
    page.goto(link)
    expect(number).to_have_value("42")
    expect(table).to_have_attribute("data-move", "0")
