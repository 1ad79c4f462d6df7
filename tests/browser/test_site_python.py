"""The site's "Show the Python". Code that must be stopped runs in Pyodide, and the rest here."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from browser import storage
from browser.harness import assert_accessible, forgive
from browser.hosting import serving
from browser.in_process import REAL_LEARNER, joined
from playwright.sync_api import expect

from gofish.cli.main import main

SAMPLE = Path(__file__).parents[1] / "released" / "kept" / "code.json"
CAN_ASK, HAND = "5347414d", "a6858c69"  # cells of 02-ask
MY_PLAYER, MY_RACE, MY_TABLE, LONG_RACE = "cdac00ea", "e4662888", "41e53068", "891c23eb"
RIGHT = 'def can_ask(hand, rank):\n    return rank in hand.ranks\n\ncheck("can_ask", can_ask)'


def in_menu(page, role, name):
    page.locator(".menu summary").click()
    page.locator(".menu").get_by_role(role, name=name).click()
    page.keyboard.press("Escape")


def switch(page):
    in_menu(page, "switch", "Show the Python")


def cell(page, id):
    return page.locator(f'[data-code="{id}"]')


def go_to(page, id):
    step = cell(page, id).evaluate("cell => cell.closest('section').dataset.step")
    page.locator(f'.dot[data-to="{step}"]').click()
    return cell(page, id)


def write(box, code):
    box.get_by_role("textbox", name="Python").click()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)


def run(box, code=None):
    if code:
        write(box, code)
    box.get_by_role("button", name="Run").click()
    return box


def download(page, name, folder):
    with page.expect_download() as coming:
        page.get_by_role("button", name=name).click()
    coming.value.save_as(file := folder / coming.value.suggested_filename)
    return file


@pytest.fixture
def script(request):
    return getattr(request, "param", "")


IN_PYODIDE = pytest.mark.parametrize("script", [REAL_LEARNER], ids=["pyodide"], indirect=True)


@pytest.fixture
def lesson(host, warm_page, script):
    page = warm_page(host.page("02-ask"), script=script)
    switch(page)
    go_to(page, CAN_ASK)
    return page


@pytest.fixture
def own_player(host, warm_page, script):
    page = warm_page(host.page("more/your-own-player"), script=script)
    page.get_by_role("main").get_by_role("switch", name="Show the Python").check()
    expect(cell(page, MY_PLAYER)).to_be_visible()
    return page


def test_the_switch_adds_code_and_steps_and_takes_them_away(site_build, new_page):
    with serving(joined(site_build)) as site:
        page = new_page(site.page("02-ask"))
        expect(page.locator("body")).not_to_have_attribute("data-loading", "")
        expect(page.locator("[data-starting]")).to_have_count(0)
        assert [path for path, _ in site.sent if re.search(r"code(?!/switch)|\.ipynb", path)] == []
        dots, core = page.locator(".dot").count(), page.locator(".dot:not([data-optional])").count()

        switch(page)
        expect(page.get_by_text('after = before.ask("sevens")')).to_be_visible()
        expect(page.locator(".dot")).to_have_count(dots + 5)
        expect(page.locator(".dot:not([data-optional])")).to_have_count(core)
        expect(page.get_by_text("Run All Cells")).to_have_count(0)
        assert_accessible(page)
        page.locator(".dot").nth(2).click()
        expect(page.locator("details:visible", has_text="answer away")).not_to_have_attribute(
            "open", ""
        )

        go_to(page, CAN_ASK)
        switch(page)
        expect(page.locator(".python")).to_have_count(0)
        expect(page.locator(".dot")).to_have_count(dots)
        expect(page.locator(".lesson-step:visible")).to_have_count(1)


def test_an_exercise_is_checked_and_its_errors_point_at_the_line(lesson):
    box = cell(lesson, CAN_ASK)
    write(box, RIGHT.replace("hand.ranks", "hand.rnaks"))
    lesson.keyboard.press("Shift+Enter")
    expect(box.get_by_text("Line 2, in can_ask:").last).to_be_visible()
    expect(box.locator(".python-fault")).to_contain_text("rnaks")
    assert_accessible(lesson)
    lesson.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Run")).to_be_focused()

    expect(run(box, RIGHT).locator(".python-outputs")).to_contain_text("Right!")
    expect(box.locator(".python-fault")).to_have_count(0)
    run(box, "import statistics\nprint('<i>', statistics.mean([1, 3]))\ninput('Who?')")
    expect(box.locator(".python-printed")).to_have_text("<i> 2")
    expect(box.locator(".python-error")).to_contain_text("input() does not work here")

    write(go_to(lesson, HAND), "# mine\nhand = (")
    run(go_to(lesson, CAN_ASK), "hand").get_by_role("button", name="Go to line 2").click()
    expect(cell(lesson, HAND).locator(".python-fault")).to_be_in_viewport()


@IN_PYODIDE
def test_endless_code_is_stopped_while_the_lesson_goes_on(lesson):
    box = run(cell(lesson, CAN_ASK), "while True: print('again')")
    expect(box.locator(".python-printed")).to_contain_text("and more, which is not shown")
    lesson.locator(".dot").nth(2).click()
    lesson.get_by_role("button", name="Ask for fives").click()
    expect(lesson.locator('.gofish-panel[data-done="true"]')).to_be_visible()
    go_to(lesson, CAN_ASK).get_by_role("button", name="Stop").click()
    expect(box).to_contain_text("Stopped. Your code is safe.")
    expect(box.get_by_role("textbox")).to_have_text("while True: print('again')")

    run(box, "kept = []\nwhile True: kept.append(bytes(10**7))")
    expect(box).to_contain_text("used up its memory")
    expect(run(box, RIGHT).locator(".python-outputs")).to_contain_text("Right!")


def test_code_is_kept_until_it_is_forgotten_and_never_runs_by_itself(lesson):
    box = run(cell(lesson, CAN_ASK), "print('mine')")
    lesson.reload()
    expect(box.get_by_role("textbox")).to_be_visible()
    expect(box.get_by_role("textbox")).to_have_text("print('mine')")
    expect(box.locator(".python-printed")).to_be_hidden()
    expect(box.get_by_role("button", name="Stop")).to_be_hidden()
    box.get_by_role("button", name="Start again").click()
    expect(box.get_by_role("textbox")).to_contain_text("return ...")
    lesson.reload()
    box.get_by_role("button", name="Bring my code back").click()

    lesson.locator('.stop[data-page="03-go-fish.ipynb"]').click()
    expect(lesson.locator("[data-code]", has_text="is_lucky")).to_be_attached()
    lesson.go_back()
    expect(box.get_by_role("textbox")).to_be_visible()
    expect(box.get_by_role("textbox")).to_have_text("print('mine')")
    lesson.locator("[data-learner]").click()
    lesson.get_by_role("button", name="Forget me").click()
    with lesson.expect_navigation():
        lesson.get_by_role("button", name="Yes, forget me").click()
    lesson.wait_for_load_state()
    assert "mine" not in str(storage.everything(lesson))


def test_neither_another_tab_nor_a_huge_paste_loses_code(lesson, tmp_path):
    other = lesson.context.new_page()
    other.goto(lesson.url)
    theirs, box = go_to(other, CAN_ASK).get_by_role("textbox"), cell(lesson, CAN_ASK)
    write(box, "print('mine')")
    expect(theirs).to_have_text("print('mine')")
    theirs.press("End")
    theirs.press_sequentially(" #")
    expect(box.get_by_role("textbox")).to_have_text("print('mine') #")

    write(box, "x" * 100_001)
    expect(box).to_contain_text("too long to keep")
    lesson.reload()
    expect(box.get_by_role("textbox")).to_have_text("print('mine') #")
    write(box, "pasted = 1")
    for kind in ("Download as .py", "Download as a notebook"):
        text = download(lesson, kind, tmp_path).read_text("utf-8")
        assert ("pasted = 1" in text, "# print('mine') #" in text) == (True, True)


def test_version_1s_code_opens_though_its_cells_have_changed(host, warm_page):
    page = warm_page(host.page("02-ask"))
    sample = json.loads(SAMPLE.read_text("utf-8"))
    storage.restore(page, {key: json.dumps(value) for key, value in sample.items()})
    page.reload()
    expect(run(go_to(page, CAN_ASK)).locator(".python-outputs")).to_contain_text("Right!")
    expect(go_to(page, HAND)).to_contain_text('before.hand("Computer").ranks')
    expect(cell(page, HAND)).to_contain_text("The starting code has changed")
    expect(go_to(page, "0badc0de")).to_contain_text("<b>from a cell that has gone</b>")


def test_a_plain_box_does_with_no_editor(site_build, new_page):
    files = {path: data for path, data in joined(site_build).items() if "codemirror.js" not in path}
    with serving(files) as site:
        page = new_page(site.page("02-ask"))
        switch(page)
        box = go_to(page, CAN_ASK)
        box.locator("textarea").fill(RIGHT)
        page.keyboard.press("Shift+Enter")
        expect(box.locator(".python-outputs")).to_contain_text("Right!")
        forgive(page, r"codemirror\.js")


@IN_PYODIDE
def test_a_race_and_a_player_that_loops_can_each_be_stopped(own_player):
    expect(own_player.get_by_text(re.compile("JupyterLab"))).to_have_count(0)
    race = run(cell(own_player, LONG_RACE), 'tournament([planner, "memory"], games=10**6)')
    expect(race).to_contain_text(re.compile(r"\d\d of 1,000,000 games"))
    race.get_by_role("button", name="Stop").click()
    expect(race).to_contain_text("These are the results so far")
    expect(race.get_by_alt_text("Chart of games won")).to_be_visible()

    box = cell(own_player, MY_TABLE)
    write(cell(own_player, MY_PLAYER), "def my_player(view, rng):\n    while True: pass")
    run(box, "play(deal(seed=42), opponent=my_player)")
    box.get_by_role("button", name="Ask for eights").click()
    expect(box).to_contain_text("Your player is thinking")
    box.get_by_role("button", name="Stop").click()
    expect(box).to_contain_text("Press Run for a new game")
    expect(box.locator(".gofish-table")).to_have_count(0)


def test_a_race_shows_the_line_at_fault(own_player):
    write(
        cell(own_player, MY_PLAYER), "def my_player(view, rng):\n    return view.legal_asks()[99]"
    )
    race = run(cell(own_player, MY_RACE), 'tournament([my_player, "random", "memory"], games=6)')
    expect(race).to_contain_text("my_player was left out.")
    expect(cell(own_player, MY_PLAYER).locator(".python-fault")).to_contain_text("[99]")
    assert_accessible(own_player)


def test_play_against_your_player(own_player):
    box = run(cell(own_player, MY_TABLE))
    box.get_by_role("button", name="Ask for").first.click()
    expect(box.locator(".gofish-table")).not_to_have_attribute("data-move", "0")


def test_both_downloads_of_a_player_can_be_raced(own_player, tmp_path, capfd):
    mine = "def my_player(view, rng):\n    print('mine')\n    return planner(view, rng)"
    write(cell(own_player, MY_PLAYER), mine)
    script = download(own_player, "Download as .py", tmp_path)
    notebook = download(own_player, "Download as a notebook", tmp_path)
    assert script.read_text("utf-8").startswith("# %%")
    assert main(["tournament", str(script), str(notebook), "--games=4"]) == 0
    assert capfd.readouterr().out.count("printed this first:\nmine") == 2


def test_a_downloaded_notebook_is_valid_and_runs(lesson, tmp_path):
    from nbclient import execute

    write(cell(lesson, CAN_ASK), RIGHT)
    notebook = nbformat.read(download(lesson, "Download as a notebook", tmp_path), 4)
    nbformat.validate(notebook)
    ran = next(one for one in execute(notebook).cells if one.id == CAN_ASK)
    assert ran.outputs[0].data["text/plain"].startswith("Right!")
