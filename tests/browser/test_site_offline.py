"""The site's offline copy: making it, using it, replacing it, and doing without it.

tests/web/service-worker.test.js has the cases that need no page.
"""

import re
import shutil
from collections import Counter

import pytest
from browser.harness import (
    INSECURE_HOST,
    QUIET,
    assert_accessible,
    forgive,
    installed_browser,
    wait_until,
)
from browser.hosting import compressed, serving
from browser.in_process import joined, pages_of, supply_python
from browser.playing import PHONE, address, ask, button, game_table, settled
from playwright.sync_api import expect

from gofish.pages.notebooks import course_folder

READY = "Ready to use offline"
EXTRAS = ("codemirror.js", "more_stdlib.zip", "board.zip", "readers.zip")


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two builds of a short course, which differ in a lesson and in their scripts' folder.

    Their Python is in this process: the service worker can't tell.
    """

    def edition(name):
        folder = tmp_path_factory.mktemp("notebooks")
        shutil.copy(course_folder() / "00-start.ipynb", folder)
        lesson = (course_folder() / "02-ask.ipynb").read_text(encoding="utf-8")
        (folder / "02-ask.ipynb").write_text(lesson.replace("Try it", name), encoding="utf-8")
        editor = {"codemirror.js": b"export const isEditor = true;", "name.txt": name.encode()}
        return pages_of(folder, editor=editor)

    return edition("First edition"), edition("Second edition")


def in_english(files):
    """What the browser of a pupil who uses no other language is to keep."""
    return [path for path in files if not re.search(r"(^|/)es[/.]|^preview\.png", path)]


def path_of(files, name):
    return next(path for path in files if path.endswith(name))


def wait_for_the_copy(page):
    expect(page.locator(".offline-line")).to_have_js_property("hidden", False)
    return page


def cut_off(page, site):
    page.context.set_offline(True)
    site.is_down = True


def caches(page):
    return page.evaluate("caches.keys()")


def is_kept(page, site, path):
    return page.evaluate("async (url) => !!(await caches.match(url))", f"{site.url}/{path}")


def fetched(page, site, path):
    script = "async (url) => (await (await fetch(url)).arrayBuffer()).byteLength"
    return page.evaluate(script, f"{site.url}/{path}")


def update(page):
    """Looks for a new build as a tab does when it is looked at again, and says how that ended."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise((resolve) => registration.onupdatefound = resolve);
        document.dispatchEvent(new Event("visibilitychange"));
        await found;
        const worker = registration.installing;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => worker.onstatechange = resolve);
        }
        return worker.state;
    }""")


def answer(page):
    """The lesson's first question, which only Python can reply to."""
    button(page, "Next").click()
    button(page, "Two").click()
    expect(page.get_by_text("You said: Two.").first).to_be_visible()


def test_after_one_visit_every_page_works_offline_in_spanish_too(site_build, new_page):
    files = site_build
    with serving(files, dated=False) as site:
        page, held = new_page("about:blank", offline_copy=True), []
        page.context.route("**/*.wasm", lambda route: held.append(route), times=1)
        page.clock.install()
        page.goto(f"{site.page('01-deal')}?lang=es")
        wait_until(lambda: page.evaluate("!('loading' in document.body.dataset)") and held)
        page.clock.run_for(10_000)  # The copy waits for Python, however long that takes.
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        held[0].continue_()
        wait_for_the_copy(page)
        sent = Counter(path for path, _ in site.sent)
        assert set(sent) == {path for path in files if not path.endswith((*EXTRAS, "preview.png"))}
        assert {sent[path] for path in sent if "pyodide" in path or ".zip" in path} == {1}
        usual = {*in_english(files)}
        assert sum(len(compressed(files[path])) for path, _ in site.sent if path in usual) <= 6e6
        cut_off(page, site)
        page.goto(address(site, "07-play", "deal=42&pace=instant"))
        table = game_table(page)
        assert settled(table) == "your-turn"
        ask(table)
        expect(table.get_by_role("log")).to_contain_text("Le pides")
        wait_for_the_copy(page)
        assert page.locator(".offline-news").text_content() == ""
        pages = {
            f"{path}?from=a-link": path for path in in_english(files) if path.endswith(".html")
        }
        pages |= {"": "index.html", "sheets/": "sheets/index.html", "02-ask": "02-ask.html"}
        for link, path in pages.items():
            assert fetched(page, site, link) == len(files[path]), link

        page.locator('.masthead [data-page="more/decks.ipynb"]').dispatch_event("click")
        file = {"name": "pets.csv", "mimeType": "text/csv", "buffer": b"cat,gato"}
        page.locator(".decks [type=file]").set_input_files(file)  # Its reader is an extra.
        expect(page.locator(".needs-network")).to_be_visible()
        page.goto(f"{site.url}/sheets/")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        forgive(page, "ERR_INTERNET_DISCONNECTED|ERR_FAILED")


def test_offline_what_is_not_kept_says_so_and_changes_nothing(site_build, new_page):
    with serving(joined(site_build), dated=False) as site:
        page = wait_for_the_copy(new_page(site.page("02-ask"), **PHONE, offline_copy=True))
        menu, refusal = page.locator(".menu"), page.get_by_text("That needs the network")
        assert {path for path, _ in site.sent} <= {*in_english(site_build)}
        cut_off(page, site)
        menu.locator("summary").click()
        for role, name in (("link", "Español"), ("switch", "Show the Python")):
            expect(menu).to_contain_text(f"{name} needs the network the first time.")
            menu.get_by_role(role, name=name).click()
            expect(refusal).to_be_visible()
        expect(menu.get_by_role("switch", name="Show the Python")).not_to_be_checked()
        assert page.url == site.page("02-ask")

        page.goto(f"{site.page('02-ask')}?lang=es")  # as a link from a teacher might
        expect(page).to_have_url(f"{site.page('02-ask')}?lang=offline")
        assert page.evaluate("localStorage['gofish.language']") is None
        answer(page)

        page.context.set_offline(False)
        site.is_down = False
        menu.locator("summary").click()
        menu.get_by_role("switch", name="Show the Python").click()
        menu.get_by_role("link", name="Español").click()
        expect(page.locator("html")).to_have_attribute("lang", "es")
        wait_for_the_copy(page)
        expect(page.locator(".offline-line small")).to_be_empty()
        cut_off(page, site)
        for name, code in (("English", "en"), ("Español", "es")):
            menu.locator("summary").click()
            menu.get_by_role("link", name=name).click()
            expect(page.locator("html")).to_have_attribute("lang", code)
        forgive(page, "ERR_INTERNET_DISCONNECTED|ERR_FAILED")


def test_a_host_that_rewrites_links_costs_neither_the_copy_nor_a_restart(site_build, new_page):
    with serving(joined(site_build), pretty=True, dated=False) as site:
        page = wait_for_the_copy(new_page(site.page("01-deal"), offline_copy=True))
        page.evaluate("window.isSameLoad = true")
        for name in ("02-ask", "more/big-table", "00-start"):
            page.locator(f'.masthead [data-page="{name}.ipynb"]').dispatch_event("click")
            expect(page.locator("body")).to_have_attribute("data-page", f"{name}.ipynb")
            assert page.url == f"{site.url}/{name}"
            cut_off(page, site)
        assert page.evaluate("window.isSameLoad")
        page.goto(f"{site.url}/02-ask")
        answer(page)


def test_the_news_is_clear_of_the_lesson_and_the_menu_says_whether_it_holds(editions, new_page):
    lose = "async (url) => (await caches.open((await caches.keys())[0])).delete(url)"
    with serving(editions[0]) as site:
        page = new_page(site.page("02-ask"), **PHONE, dark=True, offline_copy=True)
        top = page.locator("main").bounding_box()["y"]
        news = page.get_by_role("status").get_by_text(READY)
        box = news.bounding_box()
        assert box["y"] + box["height"] <= top == page.locator("main").bounding_box()["y"]
        page.locator(".menu summary").click()
        expect(page.locator(".menu").get_by_text(READY)).to_be_visible()
        assert_accessible(page, ".masthead")
        expect(news).to_have_count(0)

        wait_until(lambda: len(caches(page)) == 1)
        site.is_down = True
        assert page.evaluate(lose, f"{site.url}/{path_of(editions[0], 'site/site.js')}")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.locator(".menu summary").click()
        expect(page.locator(".offline-line")).to_have_js_property("hidden", True)


def test_a_new_build_waits_for_the_next_load_and_keeps_the_place(editions, new_page):
    old, new = editions
    with serving(old) as site:
        page = wait_for_the_copy(new_page(site.page("02-ask"), offline_copy=True))
        stays = page.context.new_page()
        stays.goto(site.page("02-ask"))
        wait_for_the_copy(stays)
        answer(page)
        [first] = caches(page)
        site.files, site.sent = dict(new), []
        assert update(page) == "activated"
        changed = {path for path in in_english(new) if new[path] not in old.values()}
        assert {path for path, _ in site.sent} == changed
        expect(page.get_by_role("heading", name="First edition")).to_be_visible()

        page.reload()
        expect(page.get_by_role("heading", name="Second edition")).to_be_visible()
        expect(page.get_by_text("You said: Two.").first).to_be_visible()
        wait_for_the_copy(page)
        button(stays, "Next").click()
        expect(stays.get_by_text("You said: Two.").first).to_be_visible()
        button(stays, "Ask for fours").first.click()
        expect(stays.locator('[data-done="true"]')).to_be_attached()
        for name in ("name.txt", "codemirror.js"):  # The host has neither at that address now.
            assert fetched(stays, site, path_of(old, name)) == len(old[path_of(old, name)])
        assert first in caches(page)
        stays.close()
        wait_until(lambda: page.locator(".menu summary").click() or first not in caches(page))
        cut_off(page, site)
        page.reload()
        expect(page.get_by_text("Right!").first).to_be_visible()


def test_the_editors_files_are_kept_if_one_came_before_the_service_worker(editions, new_page):
    old = editions[0]
    with serving(old) as site:
        page = new_page(site.page("02-ask"), offline_copy=True)
        page.evaluate("(url) => import(url)", f"{site.url}/{path_of(old, EXTRAS[0])}")
        wait_until(lambda: all(is_kept(page, site, path_of(old, name)) for name in EXTRAS))


def test_on_plain_http_it_works_online_and_claims_nothing(editions, new_page):
    with serving(editions[0]) as site:
        page = new_page(site.page("02-ask").replace("127.0.0.1", INSECURE_HOST))
        assert not page.evaluate("isSecureContext")
        answer(page)
        page.locator(".menu summary").click()
        expect(page.get_by_text(READY)).to_be_hidden()


def test_chromium_would_install_it(editions, chromium, tmp_path):
    launch = chromium.browser_type.launch_persistent_context  # A private window installs nothing.
    with (
        serving(editions[0]) as site,
        launch(
            tmp_path, channel="chromium", executable_path=installed_browser(), args=QUIET
        ) as context,
    ):
        supply_python(context)
        page = context.new_page()

        def errors(path):
            page.goto(f"{site.url}/{path}")
            expect(page.locator("body[data-loading]")).to_have_count(0)
            session = context.new_cdp_session(page)
            return session.send("Page.getInstallabilityErrors")["installabilityErrors"]

        assert errors("02-ask.html") == []
        icon = page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href")
        assert context.request.get(icon).body().startswith(b"\x89PNG")
        assert errors("sheets/guide.html") != []  # It has no manifest.
