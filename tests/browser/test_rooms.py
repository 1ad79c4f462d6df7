"""Two people and a watcher at a shared table, each in their own browser."""

from browser.harness import assert_accessible
from browser.playing import ASKS, PHONE, UNTIL, assert_in_view, button, game_table, settled
from playwright.sync_api import expect

# Whenever there is something to do, asks, or tells the truth. It does not wait for the end.
PLAY_ON = f"""(table) => void (async () => {{
    const until = {UNTIL};
    for (let turn = 0; ; turn++) {{
        await until(() => ["your-turn", "over"].includes(table.dataset.state));
        if (table.dataset.state === "over") return;
        const named = (name) => [...table.querySelectorAll("button")]
            .find((one) => (one.ariaLabel ?? one.textContent) === name);
        const asked = [...table.querySelectorAll(".log .ask")].at(-1)?.textContent;
        const rank = asked?.match(/(\\w+)\\.$/)[1];
        const asks = {ASKS}.map((one) => table.querySelectorAll(one)).find((all) => all.length);
        const truth = named("Go fish!") && (named(`Hand over your ${{rank}}`) ?? named("Go fish!"));
        (truth ?? asks[Math.floor(turn * 7 / 3) % asks.length]).click();
    }}
}})()"""


def open_table(voila, open_page):
    opener = open_page(f"{voila.url}/rooms", **PHONE)
    assert_accessible(opener)
    button(opener, "Open a table").click()
    (box := opener.get_by_label("Or send this link")).tap()
    link = box.input_value()
    assert box.evaluate("box => box.selectionEnd - box.selectionStart") == len(link)
    assert button(opener, "Deal").evaluate("one => one.scrollWidth <= one.clientWidth")
    opener.goto(f"{link}?pace=instant")
    return opener, f"{link}?pace=instant"


def test_a_game_between_friends_from_the_link_to_the_rematch(voila, open_page):
    ada, link = open_table(voila, open_page)
    ada.get_by_text("Choose other rules").click()
    button(ada, "When the stock or any hand is empty").click()
    button(ada, "A pair").click()
    bo = open_page(link, dark=True)
    expect(bo.get_by_text("to deal.")).to_be_visible()
    for page in (ada, bo):
        assert_accessible(page)
    button(ada, "Deal").click()
    tables = [game_table(page) for page in (ada, bo)]
    settled(tables[0])
    assert_in_view(tables[0])
    assert_accessible(ada)
    expect(tables[0]).to_be_in_viewport(ratio=0.99)
    expect(ada.get_by_label("Deal number")).to_have_count(0)

    hand = tables[1].locator(".near .hand").inner_html()
    bo.reload()
    assert game_table(bo).locator(".near .hand").inner_html() == hand
    for table in tables:
        table.evaluate(PLAY_ON)
    expect(tables[0]).to_have_attribute("data-state", "over")
    watcher = open_page(link)
    for page in (ada, bo, watcher):
        expect(page.get_by_text("The deal number was")).to_be_visible()
    button(watcher, "Replay").click()
    button(watcher, "Next").click()
    expect(game_table(watcher).locator(".hand.closed .card")).to_have_count(0)

    button(ada, "Rematch").click()
    expect(bo.get_by_text("wants to play again.")).to_be_visible()
    button(bo, "Rematch").click()
    expect(tables[1]).to_have_attribute("data-state", "your-turn")
    expect(game_table(watcher).locator(".hand.open")).to_have_count(0)


def test_six_seats_fit_a_phone(voila, open_page):
    ada, _ = open_table(voila, open_page)
    ada.get_by_label("Seats").select_option("6")
    for seat, name in enumerate(("Alan", "Betty", "Charlie", "Danielle", "Felicity"), 2):
        ada.get_by_label(f"Seat {seat}").select_option(name)
    button(ada, "Deal").click()
    assert settled(game_table(ada)) == "your-turn"
    assert_in_view(game_table(ada))
