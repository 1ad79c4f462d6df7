"""Switching language, a longer language on a phone, and a class in three."""

import re
from unittest.mock import patch

import pytest
from browser.harness import assert_accessible
from browser.hosting import serving
from browser.in_process import pages_of
from browser.playing import (
    PHONE,
    UNTIL,
    address,
    ask,
    button,
    game_table,
    loaded,
    play_out,
    settled,
)
from course import PAGES
from i18n import pseudo
from playwright.sync_api import expect

from gofish.matches.house_rules import SWITCHES
from gofish.pages.notebooks import course_folder

STEP = ".lesson-step:not([hidden])"
DECK_WORDS = r"\b(and|cat|fish|gato|owl|said|shaded|the)\b"  # A deck is in its own language.
READ = """() => {
  const texts = [document.title], clipped = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (element.closest("script, style, noscript, pre, code, .code, .link, [data-language]")) {
      continue;
    }
    texts.push(node.data);
    if (!node.data.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, clipPath, textOverflow } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const isForReaders = clipPath !== "none" || edge.width < 3 && overflowX !== "visible";
      if (isForReaders) break;
      if (overflowX === "auto" || textOverflow === "ellipsis") break;
      const holds = overflowX !== "visible" || box.matches("button, html");
      const spills = text.right > edge.right + 1.5 || text.left < edge.left - 1.5;
      if (holds && spills) clipped.push(node.data);
    }
  }
  for (const name of ["aria-label", "aria-description", "alt", "title", "placeholder"]) {
    const named = [...document.querySelectorAll(`body [${name}]`)];
    texts.push(...named.map((one) => one.getAttribute(name)));
  }
  return [texts.join(" "), clipped];
}"""
# Makes the first choice of each step.
READ_EACH_STEP = f"""async () => {{
  const [until, read, found] = [{UNTIL}, {READ}, []];
  for (const dot of document.querySelectorAll(".step-bar .dot")) {{
    dot.click();
    for (const choices of [".answers button", ".near [data-choice]"]) {{
      document.querySelector(`{STEP} ${{choices}}`)?.click();
      await until(() => !document.querySelector(`{STEP} [data-busy]`));
    }}
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    found.push(read());
  }}
  return found;
}}"""


def faults(page, read, codes):
    text, clipped = read
    return [f"{page.url}: {fault}" for fault in pseudo.faults(re.sub(codes, "", text)) + clipped]


def assert_sound(page, codes=""):
    assert faults(page, page.evaluate(READ), codes) == []


@pytest.fixture(scope="module")
def longer_site():
    with patch.dict("os.environ", GOFISH_LANGUAGES=pseudo.folder()):
        return pages_of(course_folder(), pseudo.CODE)


@pytest.fixture
def longer(longer_site, monkeypatch):
    monkeypatch.setenv("GOFISH_LANGUAGES", pseudo.folder())
    with serving(longer_site) as site:
        yield site


def test_every_step_of_every_page_in_a_longer_language(longer, warm_page):
    page, found = warm_page(f"{longer.url}/sheets/", **PHONE), set()
    for path in PAGES:
        page.goto(address(longer, path, view="steps"))
        for read in loaded(page).evaluate(READ_EACH_STEP):
            found.update(faults(page, read, DECK_WORDS if path == "more/decks" else ""))
    assert not found, "\n".join(sorted(found))


def test_games_under_every_house_rule_in_a_longer_language(longer, warm_page):
    rules = [f"{one.field}-{one.other}".lower().removesuffix("-true") for one in SWITCHES[:-1]]
    for some in (rules[::2], rules[1::2]):
        query = f"pace=instant&deal=5&rules={','.join(some)}"
        page = warm_page(f"{longer.page('07-play')}?{query}", **PHONE)
        table = game_table(page)
        for turn in range(3):
            assert settled(table) == "your-turn"
            expect(table).to_have_attribute("data-carry-on", re.compile(r"deal=5\b"))
            ask(table, turn)
            assert_sound(page)
    play_out(table)
    assert_sound(page)


def test_one_class_in_three_languages(school):
    board = school.board
    board.goto(f"{school.url}/board?lang={pseudo.CODE}")
    wall = school.projector()
    ana, bo = (school.join(at=f"/rooms?lang={code}&pace=instant") for code in ("es", "en"))
    codes = rf"{school.code}|http\S+|Espa\w+|{school.name}|More\b|Who will have more cards"

    board.locator('[data-choice="board-names"]').click()
    board.locator('[data-choice="tab-ask"]').click()
    board.locator('[data-choice="topic"]').select_option("book-no-turn")
    board.locator('[data-choice="ask-book-no-turn"]').click()
    button(ana.locator(".pupil-cover"), "Tú").click()
    button(bo.locator(".pupil-cover"), "You").click()
    expect(board.locator(".tally b", has_text="2")).to_be_visible()
    board.locator('[data-choice="reveal"]').click()
    expect(ana.locator(".pupil-cover .bad")).to_contain_text("un cuarteto no da otro turno")
    expect(bo.locator(".pupil-cover .bad")).to_contain_text("a book does not earn another turn")
    for page in (board, wall):
        assert_sound(page, codes)
    board.locator('[data-choice="done"]').click()
    board.locator('[data-choice="tab-reteach"]').click()
    expect(board.locator(".findings")).to_be_visible()
    assert_sound(board, codes)

    button(ana, "Abrir una mesa").click()
    expect(ana.locator(".invitation")).to_be_visible()
    bo.goto(f"{ana.url}?pace=instant")
    expect(bo.get_by_text("to deal.")).to_be_visible()
    button(ana, "Repartir").click()
    ana.locator(".near [data-choice]").first.click()
    expect(ana.get_by_role("log")).to_contain_text("Le pides")
    expect(bo.get_by_role("log")).to_contain_text("asks you for")


def switch(page, name):
    page.locator(".menu summary").click()
    page.locator(".sheet").get_by_role("link", name=name).click()


def test_switching_keeps_the_step_and_the_game(host, warm_page):
    page = warm_page(address(host, "02-ask", view=None), **PHONE)
    button(page, "Next").click()
    button(page.locator(STEP), "Two").click()
    expect(page.locator(STEP)).to_contain_text("You said: Two.")
    switch(page, "Español")
    expect(page.locator(STEP)).to_contain_text("Dijiste: Dos.")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert_accessible(page)

    page.get_by_role("link", name="Jugar", exact=True).click()
    page.get_by_role("link", name="Juega una partida").click()
    settled(table := game_table(page))
    ask(table)
    expect(table.get_by_role("log")).to_contain_text("a la computadora")
    settled(table)
    move, hand = table.get_attribute("data-move"), table.locator(".near [data-card]").count()
    switch(page, "English")
    expect(table.get_by_role("log")).to_contain_text("You ask the computer")
    expect(table).to_have_attribute("data-move", move)
    expect(table.locator(".near [data-card]")).to_have_count(hand)


def test_the_language_follows_the_browser_and_a_link(host, new_page):
    page = new_page(f"{host.url}/", locale="es-AR")
    expect(page.get_by_role("heading", name="¡A pescar!")).to_be_visible()
    page.goto(f"{host.page('07-play')}?deal=42&lang=en")
    expect(button(page, "Ask for eights")).to_be_visible()
    page.goto(f"{host.page('07-play')}?deal=42&lang=es")
    expect(game_table(page).locator('[data-ask="8"]')).to_have_accessible_name("Pedir ochos")
