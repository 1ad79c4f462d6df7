"""One screen for many people: the projector, and pass and play."""

from browser.harness import assert_accessible
from browser.playing import (
    MISFITS,
    PHONE,
    UNTIL,
    address,
    ask,
    assert_in_view,
    button,
    deal,
    game_table,
    settled,
)
from playwright.sync_api import expect

# Gives whatever did not fit, at every fourth ask and at the end.
PAGE_THROUGH = f"""async (table) => {{
    const [until, misfits, faults] = [{UNTIL}, {MISFITS}, []];
    for (let press = 1; table.dataset.state !== "over"; press++) {{
        const {{ move }} = table.dataset;
        table.dispatchEvent(new KeyboardEvent("keydown", {{ key: "PageDown", bubbles: true }}));
        await until(() => table.dataset.move !== move);
        if (press % 4 && table.dataset.state !== "over") continue;
        await new Promise(requestAnimationFrame);
        for (const box of [table, table.querySelector(".felt")])
            if (box.scrollHeight > box.clientHeight) faults.push(`${{move}}: ${{box.className}}`);
        faults.push(...misfits(table));
    }}
    return faults;
}}"""


def press(table, key, move):
    table.page.keyboard.press(key)
    expect(table).to_have_attribute("data-move", str(move))


def test_a_clicker_drives_the_projector(host, warm_page):
    page = warm_page(address(host, "more/projector", "deal=42&pace=instant"))
    table = game_table(page)
    number = table.get_by_label("Deal number")
    expect(number).to_have_value("42")
    settled(table)
    height = table.bounding_box()["height"]
    for key, move in [("PageDown", 1), ("ArrowRight", 2), ("ArrowDown", 3), ("PageUp", 2)]:
        press(table, key, move)
    expect(button(table, "Try another ask")).to_be_visible()
    assert table.bounding_box()["height"] == height  # or Next would go off the screen
    number.press("ArrowLeft")
    button(table, "Show the odds").click()
    expect(table.locator(".near .badge").first).to_be_visible()
    expect(table).to_have_attribute("data-move", "2")
    page.reload()
    expect(table.get_by_role("list", name="The asks so far").locator("li")).to_have_count(2)

    button(table, "Show the computer's hand").click()
    table.locator(".across").get_by_role("button", name="Ask for threes").click()
    expect(table.locator(".asks li").last).to_have_text("3Computer3Go fish")
    assert_accessible(page)
    number.fill("7")
    number.press("Enter")
    expect(table).to_have_attribute("data-move", "0")
    press(table, "ArrowRight", 1)


def test_the_projector_fits_all_through_a_game(host, warm_page):
    page = warm_page(address(host, "more/projector", "deal=42&pace=instant"), size=(1024, 768))
    table = game_table(page)
    expect(table.get_by_label("Deal number")).to_have_value("42")
    for name in ("Ask for queens", "Try another ask", "Ask for eights", "Full screen"):
        button(table, name).click()
    for name in ("Show the computer's hand", "Show the odds"):
        button(table, name).click()
    expect(button(table, "Undo my try")).to_be_visible()
    assert table.evaluate(PAGE_THROUGH) == []
    expect(table.locator(".asks li").last).to_be_in_viewport(ratio=0.9)
    page.evaluate("document.exitFullscreen()")
    page.set_viewport_size({"width": 1366, "height": 768})
    assert_in_view(table)


def test_pass_and_play(host, warm_page):
    page = warm_page(address(host, "more/big-table", "seats=You,Alan&pace=instant"), **PHONE)
    table = game_table(page)
    expect(table).to_have_attribute("data-seats", "2")
    page.get_by_role("button", name="Add a person").click()
    for box, name in [("Person 1", "Ann"), ("Person 2", "Bo")]:
        page.get_by_label(box).fill(name)
        page.get_by_label(box).press("Enter")
        expect(button(page, f"Take {name} out")).to_be_visible()
    deal(table, 42)
    settled(table)
    button(table, "I am Ann. Show my cards").click()
    while settled(table) and not button(table, "Hide my cards").count():
        ask(table)
    expect(table.locator(".near [data-new]")).to_have_count(1)
    button(table, "Hide my cards").press("Enter")
    expect(table.get_by_role("group", name="Pass to Bo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.locator(".cover li")).to_contain_text(["Ann asks Bo for threes."])
    expect(table.locator("[data-card]")).to_have_count(0)
    assert_in_view(table)
    assert_accessible(page, ".gofish-table[data-size=full]")
    button(table, "I am Bo. Show my cards").click()
    expect(table.locator(".near [data-card]")).to_have_count(5)

    page.goto(address(host, "more/big-table", "pace=slow"))
    button(table, "I am Bo. Show my cards").click()
    button(table, "Skip").click()
    assert table.get_attribute("data-state") == "your-turn"
