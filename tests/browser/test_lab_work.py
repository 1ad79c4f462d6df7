"""JupyterLab keeps a learner's work in their folder, through any restart."""

from browser.harness import assert_accessible, forgive, running, wait_until
from browser.lessons import finish
from browser.playing import ask, button, game_table, set_pace, settled
from course import activities
from playwright.sync_api import expect

from gofish.hosts.jupyter.work import FILE
from gofish.records.hand_in import read_hand_in


def test_work_outlasts_the_server_and_an_edit_starts_afresh(open_page, tmp_path):
    env = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(tmp_path))
    folder, page = tmp_path / "mine", open_page("about:blank", size=(1366, 5000))
    lessons, finished = page.locator(".gofish-lesson:visible"), button(page, "1 Deal, finished")

    def go_to(name):
        page.goto(f"{server.url}/lab/workspaces/{name}/tree/{name}.ipynb?token=token")

    with running("lab", folder, env=env | {"JUPYTER_TOKEN": "token"}) as server:
        go_to("07-play")
        table = game_table(page)
        set_pace(page, "instant")
        settled(table)
        ask(table)
        expect(table).not_to_have_attribute("data-move", "0")
        game = table.get_attribute("data-carry-on")
        wait_until(lambda: page.wait_for_timeout(50) or "asks" in (folder / FILE).read_text())
        go_to("01-deal")
        for number, activity in enumerate(activities("01-deal")):
            finish(lessons.nth(number), activity)
        expect(finished).to_be_visible()
        assert_accessible(page, ".gofish-lessons")
        page.goto("about:blank")

    with running("lab", folder, env=env | {"JUPYTER_TOKEN": "token"}) as server:
        go_to("07-play")
        expect(game_table(page)).to_have_attribute("data-carry-on", game)
        page.get_by_role("button", name="Whose work").click()
        button(page, "Hand in").click()
        page.get_by_label("Your name, as").fill("Ada")
        button(page, "Copy a link").click()
        expect(link := page.get_by_label("Your link")).to_be_visible()
        assert {one.page for one in read_hand_in(link.input_value()).answers} == {"01-deal.ipynb"}

        go_to("01-deal")
        panel = lessons.first.locator(".gofish-panel")
        expect(panel).to_have_attribute("data-done", "true")
        cell = page.locator(".jp-CodeCell", has=page.locator(".gofish-lesson")).first
        cell.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
        cell.locator(".cm-content").press("Control+End")
        page.keyboard.type(" # mine")
        page.keyboard.press("Control+Enter")
        expect(panel).to_have_attribute("data-done", "false")
        expect(finished).to_be_visible()
        page.goto("about:blank")
    forgive(page, "/api/|WebSocket|Failed to fetch")
