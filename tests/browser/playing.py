"""Playing at a table in a real page, as a person would."""

import pytest
from playwright.sync_api import expect

PHONE = {"size": (390, 664), "touch": True}
LAPTOP = {"size": (1366, 768)}
DEVICES = pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
# For an ask: a player or a suit if one is wanted, or else a rank.
ASKS = [".plate[data-choice]", ".actions [data-card]", ".near [data-choice]"]
UNTIL = """async (isMet) => {
    const deadline = Date.now() + 60_000;
    while (!isMet()) {
        if (Date.now() > deadline) throw new Error(`still not true: ${isMet}`);
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
}"""
# A script for a page's start. Its waits are a tenth as long.
HURRIED = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms = 0, ...given) => wait(then, ms / 10, ...given);
}"""
# A script for a page's start. `blank` is how many screens were undrawn when it said it had loaded.
COUNT_THE_BLANK = """addEventListener("gofish:loaded", () => {
    window.blank = document.querySelectorAll(".live:not(:has(.gofish-together))").length;
})"""
MISFITS = """(table) => {
    const box = table.getBoundingClientRect(), faults = [];
    if (box.height > innerHeight) faults.push(`the table is ${box.height} high`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
    for (const target of table.querySelectorAll(":is(button, select, input):not(dialog *)")) {
        const { width, height, left, right, bottom } = target.getBoundingClientRect();
        if (!target.checkVisibility()) continue;
        const outside = left < box.left || right > box.right || bottom > box.bottom;
        if (outside || Math.min(width, height) < 43.9) faults.push(target.outerHTML);
    }
    return faults;
}"""
# The page plays by itself, since a round trip for each click would cost more than the game.
PLAY_OUT = f"""async (table, mustFit) => {{
    const until = {UNTIL}, misfits = {MISFITS};
    for (let turn = 0; turn < 600; turn++) {{
        await until(() => table.dataset.state !== "waiting");
        if (mustFit && misfits(table).length) throw new Error(misfits(table).join());
        if (table.dataset.state === "over") return table.querySelector(".result").innerText;
        const choices = {ASKS}.map((one) => table.querySelectorAll(one)).find((all) => all.length);
        choices[Math.floor(turn * 7 / 3) % choices.length].click();
    }}
    throw new Error("the game did not end");
}}"""


def address(app, page, query="pace=instant", view="all"):
    """The long page, unless `view` is None or "steps"."""
    query = "&".join(filter(None, [view and f"view={view}", query]))
    return f"{app.page(page)}?{query}"


def game_table(page):
    """The page's full game, once it is ready for a move."""
    table = page.locator('.gofish-table:not([data-size="lesson"], .bare)')
    expect(table).to_be_visible()
    return table


def settled(table):
    """The table's state, once it no longer says `waiting`."""
    expect(table).not_to_have_attribute("data-state", "waiting")
    return table.get_attribute("data-state")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def deal(table, typed):
    """Types a deal number, in the table's settings."""
    button(table, "Rules and settings").click()
    table.get_by_label("Deal number").fill(str(typed))
    button(table, "Deal these cards").click()


def set_pace(page, pace):
    """In the page's settings, whether or not their menu is open."""
    page.locator(".gofish-settings select").select_option(pace, force=True)


def ask(table, turn=0):
    """Clicks the next part of an ask."""
    for selector in ASKS:
        if count := (choices := table.locator(selector)).count():
            return choices.nth(turn % count).click()
    raise AssertionError(f"nothing to ask for: {table.inner_text()}")


def play_out(table, must_fit=False):
    """Asks until the game is over, and gives the result. `must_fit` checks at every turn."""
    return table.evaluate(PLAY_OUT, must_fit)


def assert_in_view(table):
    """The whole table shows without scrolling, and its targets are 44 px."""
    assert table.evaluate(MISFITS) == []


def loaded(page):
    expect(page.locator("body:not([data-loading]) main")).to_be_attached()
    return page
