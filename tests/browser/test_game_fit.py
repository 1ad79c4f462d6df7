"""A whole game on each screen: every ask in view and uncovered, and a hand that stays put."""

import pytest
from browser.harness import assert_accessible
from browser.playing import PHONE, UNTIL, address, button, game_table, play_out, settled
from playwright.sync_api import expect

CROWD = "seats=You,Alan,Betty,Charlie,Danielle,Felicity&rules=practice"
SIZES = [(360, 600), (390, 664), (664, 390), (750, 340), (820, 1180), (1366, 768)]
# It takes each choice in turn, so it is refused now and then, and has to answer too.
PLAY_AND_LOOK = """async (table) => {
    const until = UNTIL, faults = new Set(), tops = new Set();
    const all = (selector) => [...table.querySelectorAll(selector)];
    const SHOWN = "button, .words, .bubble span, .books .slot, .result, .afterword, .plate";
    function look() {
        for (const one of all(SHOWN).filter((one) => one.checkVisibility())) {
            const { top, bottom, left, right, width, height } = one.getBoundingClientRect();
            const what = one.ariaLabel ?? one.className + one.innerText;
            const points = [top + 3, bottom - 3].map((y) => [(left + right) / 2, y]);
            const isClear = points.every((at) => one.contains(document.elementFromPoint(...at)));
            if (height > 6 && !isClear) faults.add(`covered or out of view: ${what}`);
            const isSmall = one.matches("button") && Math.min(width, height) < 43.9;
            if (isSmall) faults.add(`small: ${what}`);
        }
        if (document.documentElement.scrollWidth > innerWidth) faults.add("the page is too wide");
    }
    for (let turn = 0; turn < 900; turn++) {
        await until(() => table.dataset.state !== "waiting");
        if (table.dataset.state === "over") break;
        look();
        tops.add(all(".near .group")[0]?.parentElement.getBoundingClientRect().top);
        const seats = all(".plate[data-choice]"), says = all("[data-choice=go-fish]");
        const cards = all(".near [data-choice]");
        const choices = seats.length ? seats : turn % 3 || !says.length ? cards : says;
        (choices[Math.floor(turn * 7 / 5) % choices.length] ?? says[0]).click();
    }
    table.getAnimations({ subtree: true }).forEach((one) => one.finish());
    look();
    tops.delete(undefined);
    return [table.dataset.state, tops.size > 1 ? [...tops] : 1, [...faults].slice(0, 5)];
}""".replace("UNTIL", UNTIL)


@pytest.mark.parametrize(  # in Spanish, whose words are the longer
    ("size", "page", "seats"),
    [
        *((size, "es/07-play", "") for size in SIZES),
        *((size, "es/more/big-table", CROWD) for size in SIZES[::2]),
    ],
    ids=lambda value: str(value)[:17],
)
def test_every_ask_of_a_game_is_in_view_and_uncovered(host, warm_page, size, page, seats):
    link = address(host, page, f"deal=8&pace=instant&{seats}", view=None)
    tab = warm_page(link, size=size, touch=size[0] < 1000, reduced_motion=True)
    table = game_table(tab)
    settled(table)
    if not seats:
        tab.locator("[data-choice=answering]").dispatch_event("click")
    expect(table).to_be_in_viewport(ratio=0.99)
    assert table.evaluate(PLAY_AND_LOOK) == ["over", 1, []]


def test_a_game_is_two_taps_away_and_a_beaten_character_keeps_their_tick(host, warm_page):
    page = warm_page(f"{host.url}/", **PHONE)
    page.get_by_role("link", name="Play a game").click()
    faces = page.locator(".opponents button")
    expect(faces.last).to_contain_text("Expert")
    for face in (faces.first, faces.last):
        expect(face).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    expect(faces.first).to_contain_text("try next", use_inner_text=True)
    faces.first.click()
    table = game_table(page)
    expect(table.locator(".across .name")).to_have_text("Felicity")
    expect(table).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Let me answer asks")).to_have_attribute("aria-pressed", "true")

    page.goto(address(host, "07-play", "opponent=Felicity&deal=1&pace=instant", view=None))
    expect(button(page, "Let me answer asks")).to_have_attribute("aria-pressed", "false")
    assert "You win" in play_out(table)
    expect(table).to_contain_text("Your best ask")
    button(table, "Play Alan").click()
    page.reload()
    expect(faces.first).to_contain_text("beaten", use_inner_text=True)
    expect(faces.nth(1)).to_contain_text("try next", use_inner_text=True)
    page.locator("[data-learner]").click()
    button(page, "Someone new").click()
    expect(faces.first).to_contain_text("try next", use_inner_text=True)


def test_praise_waits_for_the_work_and_a_double_tap_skips_nothing(host, warm_page):
    page = warm_page(address(host, "06-referee", view=None))
    expect(page.get_by_text("Question 1 of 14")).to_be_visible()
    button(page, "Next").dblclick()
    expect(page.get_by_role("heading", name="Not finished yet")).to_be_visible()
    expect(page.get_by_text("Well refereed")).to_be_hidden()
    button(page, "Take me there").click()
    expect(page.get_by_text("Question 1 of 14")).to_be_visible()
