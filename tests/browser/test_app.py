"""The app, end to end: the frame around the notebooks, and what it does when things go wrong."""

import json
import re
import socket
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
import pytest
from app.sample import PUZZLE, code, write_course
from browser import storage
from browser.harness import alive, assert_accessible, forgive, running, wait_until
from browser.playing import button, game_table, loaded, play_out
from browser.test_widgets import use_widgets, write_widgets
from nbformat.v4 import new_markdown_cell as text
from playwright.sync_api import expect

PLAY = "/voila/render/07-play.ipynb?deal=42&pace=instant"
PHONE = (390, 664)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("frame"))
    wait = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)\nos.remove('go')"
    early = [text("# Early\n\nGo to [the end](#Late)."), code("print('one')")]
    cells = [*early, code(wait), text("## Late"), code(PUZZLE)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "more" / "slow.ipynb")
    write_widgets(folder / "more" / "widgets.ipynb")
    return folder


@pytest.fixture(scope="module")
def site(course):
    with running("app", "--notebooks", course) as server:
        yield server


def ask(page):
    """Make an ask at the page's game, and return the log once it has been played out."""
    table = loaded(page).locator(".gofish-table")
    expect(table).to_have_attribute("data-state", "your-turn")
    move = table.get_attribute("data-move")
    table.get_by_role("button", name="Ask for").first.click()
    expect(table).not_to_have_attribute("data-move", move)
    expect(table).to_have_attribute("data-state", "your-turn")
    return page.get_by_role("log").text_content()


def kernel_of(page, server):
    """The process of the page's kernel: the one that listens on the sockets in its file."""
    kernel_id = page.evaluate("JSON.parse(document.all['jupyter-config-data'].text).kernelId")
    [file] = Path(tempfile.gettempdir()).glob(f"gofish-*/kernel-{kernel_id}.json")
    info = json.loads(file.read_text())
    shell = f"{info['ip']}-{info['shell_port']}", (info["ip"], info["shell_port"])
    for process in server.family():
        with suppress(psutil.NoSuchProcess):
            if any(connection.laddr in shell for connection in process.net_connections("all")):
                return process
    raise AssertionError("the page has no kernel")


def test_links_ticks_and_theme(site, open_page):
    page = open_page(f"{site.url}/?view=all", dark=True)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    page.get_by_role("link", name="To practice").click()
    loaded(page)
    expect(page.get_by_role("heading", name="More practice")).to_be_in_viewport()
    expect(page.locator(".gofish-table:visible")).to_have_count(3)
    assert_accessible(page)

    step = page.get_by_role("navigation").get_by_role("link", name="1 Deal")
    expect(step).to_have_attribute("aria-current", "page")
    for puzzle, ticks in ((1, 0), (0, 1)):  # Only what stands before "More practice" counts.
        page.locator(".live:visible").nth(puzzle).get_by_role(
            "button", name="Ask for sevens"
        ).click()
        expect(
            page.locator(".live:visible").nth(puzzle).locator('[data-done="true"]')
        ).to_be_attached()
        expect(step.get_by_role("img", name="finished")).to_have_count(ticks)

    page.locator(".menu summary").click()
    page.get_by_role("link", name="Reference").click()
    expect(page.get_by_role("heading", name="Reference")).to_be_visible()
    expect(step.get_by_role("img", name="finished")).to_be_visible()
    page.emulate_media(color_scheme="light")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "true")


def test_on_a_phone_the_menu_fits_and_stock_widgets_work(site, open_page):
    page = loaded(open_page(site.url + PLAY, size=PHONE, touch=True))
    assert page.locator(".gofish-table").bounding_box()["width"] >= 382
    page.locator(".menu summary").tap()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert min(a.bounding_box()["height"] for a in page.locator("nav a:visible").all()) >= 44
    assert_accessible(page)
    page.get_by_role("link", name="Slider").tap()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("is 1")).to_be_visible()


def test_our_widgets_work_beside_stock_ones(site, open_page):
    page = open_page(f"{site.page('more/widgets')}?view=all&pace=instant", size=PHONE, touch=True)
    use_widgets(page)
    play_out(table := game_table(page))
    button(table, "Replay").click()
    expect(button(table, "Close")).to_be_visible()
    expect(page.get_by_text("Ends: True", exact=True)).to_be_visible()


def test_a_table_comes_though_our_scripts_and_its_kernel_are_late_on_an_old_browser(site, new_page):
    page, held = new_page("about:blank", script="delete AbortSignal.any"), []
    own = r"/(course|loading|kernel|patches|abort-signal)\.js"
    page.route(re.compile(own), lambda route: held.append(route))
    with page.expect_request_finished(lambda request: request.url.endswith("/jupyter.js")):
        page.goto(site.url + PLAY, wait_until="domcontentloaded")
    assert len(held) == 5  # None has come, so none was found by way of another.
    kernel = kernel_of(page, site)
    kernel.suspend()
    expect(page.get_by_text("Shuffling the cards")).to_be_visible()
    with page.expect_websocket():
        for route in held:
            route.continue_()
    page.wait_for_timeout(5000)  # past the two and the four seconds that ipywidgets allows
    kernel.resume()
    assert ask(page)


def test_a_tab_frees_its_kernel_as_it_closes_and_with_no_beforeunload_as_on_phones(site, open_page):
    phone = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation())"
    leaving = open_page(site.url + PLAY, script=phone)
    closing = leaving.context.new_page()
    closing.goto(site.url + PLAY)
    kernels = [kernel_of(loaded(page), site) for page in (leaving, closing)]
    leaving.goto("about:blank")
    closing.close()
    wait_until(lambda: not alive(kernels))


def test_next_and_a_link_wait_for_a_step_that_is_still_coming(site, course, open_page):
    page = open_page(site.page("more/reference"))
    step = page.locator(".lesson-step:visible")
    for way_on in (button(page, "Next"), step.get_by_role("link", name="the end")):
        page.goto(site.page("more/slow"), wait_until="commit")
        expect(step).to_contain_text("one")
        way_on.click()
        (course / "more" / "go").touch()
        expect(button(step, "Ask for sevens")).to_be_visible()
        storage.clear(loaded(page))
        page.goto("about:blank")  # Going to the same address would keep the step.


class Cable:
    """A relay to the app that can be unplugged. It cuts connections with no goodbye."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._port, self._ends, self._plugged = port, [], True
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            if not self._plugged:
                near.close()
                continue
            far = socket.create_connection(("127.0.0.1", self._port))
            self._ends += [near, far]
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def unplugged(self):
        self._plugged = False
        for end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        yield
        self._plugged = True


def test_a_game_outlasts_a_lost_connection_and_a_dead_kernel_with_no_storage(site, new_page):
    cable = Cable(site.port)
    page = new_page(cable.url + PLAY, script=storage.FILL)
    log, kernel = ask(page), kernel_of(page, site)
    with cable.unplugged():
        page.get_by_role("button", name="Ask for").first.click()
        expect(page.get_by_text("The connection is lost")).to_be_visible()
    expect(page.get_by_text("The connection is lost")).to_be_hidden()
    expect(page.get_by_role("log")).not_to_have_text(log)  # The click was not lost.
    longer = ask(page)
    assert longer.startswith(log)
    assert kernel_of(page, site) == kernel

    page.locator(".gofish-table").evaluate("table => table.requestFullscreen()")
    kernel.kill()
    button(page, "Carry on").click()
    expect(button(page, "Carry on")).to_be_hidden()
    expect(loaded(page).get_by_role("log")).to_have_text(longer)
    assert ask(page).startswith(longer)
    forgive(page, r"/api/kernels/")


def test_a_game_carries_on_from_full_screen_after_a_restart(site, open_page):
    page = open_page(site.url + PLAY)
    log = ask(page)
    page.evaluate("document.documentElement.requestFullscreen()")
    with site.killed():
        lost = page.locator('.notice [data-when="lost"]')
        lost.hover()  # which waits until nothing covers it
        assert lost.evaluate("notice => document.fullscreenElement.contains(notice)")
    carry_on = button(page, "Carry on")
    expect(carry_on).to_be_in_viewport()
    with page.expect_navigation():
        carry_on.click()
    expect(loaded(page).get_by_role("log")).to_have_text(log)
    forgive(page, "/api/kernels/")
