"""The static site, end to end, with Python in its worker."""

import json
import re

import nbformat
import pytest
from app.sample import PUZZLE, code
from browser.harness import assert_accessible, forgive
from browser.hosting import serving
from browser.in_process import pages_of
from browser.lessons import finish_page
from browser.playing import PHONE, address, button, game_table, play_out, settled
from nbformat.v4 import new_markdown_cell as text
from playwright.sync_api import expect

from gofish.errors import CommandError
from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.build.runtime import python_files
from gofish.screens.outputs import PageCells

WASM = "pyodide.asm.wasm"


def course(folder, *cells):
    nbformat.write(
        nbformat.v4.new_notebook(cells=[text("# Mine"), *cells]), folder / "00-start.ipynb"
    )
    return folder


def assert_words_only(page, cause):
    expect(page.locator(".cannot-run p:visible")).to_contain_text(cause)
    expect(page.locator(".lesson-step:not([data-review])").last).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_a_tap_is_kept_until_python_has_come_and_it_comes_once_for_all_pages(static, new_page):
    page, held, workers = new_page("about:blank"), [], []
    page.context.route(f"**/{WASM}", lambda route: held.append(route))
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(address(static, "02-ask", view=None))
    expect(page.get_by_alt_text("seven of spades").first).to_be_visible()
    button(page, "Next").click()
    lesson = page.locator(".gofish-lesson:visible")
    expect(lesson.locator(".gofish-table")).to_have_attribute("data-state", "waiting")
    button(lesson, "Two").click()
    expect(page.get_by_role("progressbar")).to_contain_text("Getting ready")
    expect(page.get_by_text("Getting ready")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(lesson).to_contain_text("You said: Two.")
    expect(lesson.locator(".gofish-table")).to_have_attribute("data-state", "your-turn")
    expect(page.get_by_role("progressbar")).to_be_hidden()

    page.get_by_text("Menu", exact=True).click()
    page.get_by_role("link", name="House rules").click()
    assert settled(game_table(page)) == "your-turn"
    expect(page).to_have_title("House rules · Go Fish")
    page.get_by_role("navigation").get_by_role("link", name="Play").click()
    page.get_by_role("link", name="Play a game").click()
    assert settled(game_table(page)) == "your-turn"
    assert page.url == static.page("07-play") + "?pace=instant#A-whole-game"
    for heading in ("Play", "House rules", "Try it"):
        page.go_back()
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    expect(page.locator(".masthead [aria-current]")).to_have_text("2 Ask")
    assert len(workers) == len(held) == 1


def test_a_lesson_with_wrong_answers_and_right_ones(static, open_page):
    finish_page(open_page(address(static, "05-empty-hands"), **PHONE, dark=True), "05-empty-hands")


def test_no_shuffle_is_baked_in_and_no_answer_key_is_there(site_build):
    files = site_build
    for name in ("07-play", "06-referee", "more/big-table", "more/house-rules", "more/projector"):
        data = json.loads(
            re.search(r'id="page-data".*?>(.*?)</script>', files[f"{name}.html"].decode())[1]
        )
        tables = [json.loads(state["table"]) for state in data["states"].values()]
        assert [table["size"] for table in tables] == ["lesson"] * len(tables)
        assert name != "06-referee" or not tables
    sheets = {path.removeprefix("sheets/") for path in files if path.startswith("sheets/")}
    assert set(
        re.findall(r'href="([\w-]+\.html)"', files["sheets/index.html"].decode())
    ) == sheets - {"index.html"}
    assert {"guide.html", "worksheet-1.html", "quiz-2.html"} < sheets
    assert not [
        path
        for path in files
        if "key" in path or (path.endswith(".html") and b"answer key" in files[path])
    ]


GAMES = """import hashlib
from gofish import deal, strategy
from gofish.players.turns import take_turn
for level in ("random", "memory", "expert"):
    record = hashlib.sha256()
    for number in range(20):
        game = deal(seed=number)
        while not game.is_over:
            game = take_turn(game, strategy(level))
        record.update(repr(game.events).encode())
    print(level, record.hexdigest())"""


def test_20_deals_at_each_level_are_the_same_games_as_in_cpython(static, open_page):
    page = open_page(static.page("more/reference"))
    ran = page.evaluate(
        """async (code) => {
            const { Python } = await import(document.querySelector("[src$='/python.js']").src);
            const python = new Python({ progress() {}, failed: console.error });
            python.open();
            return python.run("games", code);
        }""",
        GAMES,
    )
    [here] = PageCells().run(GAMES)
    assert ran == {"outputs": [{"name": "games", "html": here}]}
    assert len(set(re.findall(r"\w{64}", here))) == 3


def test_a_teachers_own_cells_work_with_their_luck_and_their_imports(tmp_path, new_page):
    folder = course(
        tmp_path,
        code("import colorsys, fractions\nprint('<b>', fractions.Fraction(3, 45))"),
        code("from gofish import deal\ndeal()"),
        code("import ipywidgets\nipywidgets.Button()"),
        code(f"print('first')\n{PUZZLE}"),
    )
    files = site_files(folder, python_files(), {}, {}, ["en"])
    assert files["index.html"].count(b"<img") < 5  # The shuffled picture is left for the browser.
    assert b'"needsExtras": true' in files["service-worker.js"]  # or it would fail offline
    with serving(files) as site:
        site.types["wasm"] = "application/octet-stream"  # as an old web server says
        page = new_page(f"{site.url}/?view=all&pace=instant")
        expect(page.get_by_text("<b> 1/15")).to_be_visible()
        expect(page.get_by_text("This part needs the app")).to_be_visible()
        expect(page.locator(".gofish-picture img[alt*=' of ']")).not_to_have_count(0)
        button(page, "Ask for sevens").click()
        expect(page.get_by_text("Solved!")).to_be_visible()


def test_a_cell_that_fails_stops_the_build_and_is_named(tmp_path):
    with pytest.raises(
        CommandError, match=r"In 00-start.ipynb, the cell that starts `x = 1` fails. Zero"
    ):
        pages_of(course(tmp_path, code("x = 1\nx / 0")))


def test_a_failed_download_says_so_and_can_be_tried_again(site_build, new_page):
    with serving(site_build) as site:
        page = new_page("about:blank")
        again = page.locator(".notice").get_by_role("button", name="Try again")
        for missing in ("worker.js", "pyodide.asm.js", "python_stdlib.zip", WASM):
            site.files = {
                p: data for p, data in site_build.items() if not p.endswith(f"/{missing}")
            }
            assert len(site.files) == len(site_build) - 1
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(address(site, "07-play", "deal=42"))
            expect(page.get_by_text("did not finish downloading")).to_be_visible()
        site.files = site_build
        again.click()
        assert settled(game_table(page)) == "your-turn"
        forgive(page, "404")


def test_a_game_carries_on_after_a_crash_and_a_silent_worker_is_noticed(static, new_page):
    page = new_page("about:blank")
    page.clock.install()
    page.goto(address(static, "07-play", "deal=42&pace=instant"))
    table = game_table(page)
    button(table, "Ask for eights").click()
    settled(table)
    log = table.get_by_role("log").text_content()
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory') })")
    button(page, "Carry on").click()
    expect(button(page, "Carry on")).to_be_hidden()
    expect(table.get_by_role("log")).to_have_text(log)
    forgive(page, "out of memory")
    assert "win" in play_out(table)

    page.workers[0].evaluate("void (self.postMessage = () => {})")
    button(table, "New game").click()
    page.clock.run_for(31_000)
    expect(button(page, "Carry on")).to_be_visible()


@pytest.mark.parametrize("lack", ["WebAssembly", "DecompressionStream", "newer WebAssembly"])
def test_a_browser_that_is_too_old_is_told_so(site_build, new_page, lack):
    with serving(site_build) as site:
        page = new_page("about:blank")
        if lack != "newer WebAssembly":
            page.add_init_script(f"delete window.{lack}")
        else:
            [path] = [path for path in site.files if path.endswith(WASM)]
            site.files[path] = b"\0asm\x02\0\0\0"
        page.goto(site.page("01-deal"))
        assert_words_only(page, "This browser is too old")


def test_the_app_tells_an_old_browser_too(voila, open_page):
    page = open_page(voila.page("01-deal"), script="delete window.DecompressionStream")
    assert_words_only(page, "This browser is too old")


@pytest.mark.parametrize("blocked", ["**/*.js", "**/screen.js"])
def test_when_a_filter_blocks_scripts_the_words_show_with_the_cause(host, new_page, blocked):
    page = new_page("about:blank")
    page.context.route(blocked, lambda route: route.abort())
    page.goto(host.page("01-deal"))
    assert_words_only(page, "a filter may be blocking them")
    page.close()
    forgive(page, "ERR_FAILED|Failed to fetch")


def test_when_a_host_sends_scripts_as_text_the_words_show_with_the_cause(site_build, new_page):
    with serving(site_build) as site:
        site.types["js"] = "text/plain"
        page = new_page(site.page("01-deal"))
        assert_words_only(page, "does not send .js files as text/javascript")
        assert_accessible(page)
        forgive(page, "MIME type|Failed to fetch")


def test_with_no_scripts_at_all_the_words_show_with_the_cause(host, chromium):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.page("01-deal"))
        assert_words_only(page, "The cards need JavaScript")


def test_a_page_opened_from_a_folder_says_what_to_do(site_build, tmp_path, new_page):
    for path, data in site_build.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    page = new_page((tmp_path / "01-deal.html").as_uri())
    assert_words_only(page, "can't be played from a folder")
    forgive(page, "CORS|ERR_FAILED|Failed to fetch|[Mm]anifest")
