"""The classroom benchmark's learners: some in Chromium, and the rest on the kernel's websocket."""

import asyncio
import random
import re
from time import perf_counter

from gofish.hosts.app.client import Browser
from gofish.pages.names import PLAY

THINKING = (0.5, 1.5)  # seconds between clicks, far quicker than a child
ASK = '.gofish-table[data-size="full"][data-state="your-turn"] button[aria-label^="Ask for"]'

# Both times are taken inside the page. A page opens when `selector` first matches, and a click
# is answered when `read` changes, and drawn once the frame after that has been painted.
TIME_OPENING = """new MutationObserver(() => {
  if (document.querySelector(%r)) window.openedAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
TIME_CLICK = """([selector, pick]) => new Promise((done) => {
  const buttons = document.querySelectorAll(selector);
  const button = buttons[Math.floor(pick * buttons.length)];
  const table = button.closest(".gofish-table");
  const read = () => (table ? table.dataset.move : button.textContent);
  const [before, start] = [read(), performance.now()];
  new MutationObserver((_, observer) => {
    if (read() === before) return;
    observer.disconnect();
    const answered = performance.now() - start;
    requestAnimationFrame(() => setTimeout(() => done([answered, performance.now() - start])));
  }).observe(table ?? button, { attributes: true, childList: true, subtree: true });
  button.click();
})"""


async def new_page(browser, shows):
    context = await browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(180_000)
    await context.add_init_script(TIME_OPENING % shows)
    return await context.new_page()


async def open_in(page, url):
    """Milliseconds until the page shows."""
    await page.goto(url, wait_until="commit")
    return await (await page.wait_for_function("window.openedAt", polling=200)).json_value()


async def leave(page):
    await page.goto("about:blank")
    await page.context.close()


async def play_in(page, rng, before_each):
    """Play the page's game to its end, and return when each click was answered and drawn."""
    over, times = '.gofish-table[data-size="full"][data-state="over"]', []
    while True:
        await page.wait_for_selector(f"{ASK}, {over}", state="attached")
        if await page.locator(over).count():
            return times
        await before_each()
        times.append(await page.evaluate(TIME_CLICK, [ASK, rng.random()]))


class Learner:
    """Arrives, tries each lesson, and plays the deal with their own number."""

    def __init__(self, number, address, entrance):
        self.number, self.address, self.entrance = number, address, entrance
        self.rng = random.Random(number)
        self.clicks, self.faults = [], []

    async def think(self):
        await asyncio.sleep(self.rng.uniform(*THINKING))


class SocketLearner(Learner):
    async def arrive(self):
        self.pupil = Browser(self.address)
        if self.entrance.isalnum():  # a join code
            await self.pupil.join(self.entrance)
        self.tab = await self.pupil.open("" if self.entrance.isalnum() else self.entrance)

    async def go_to(self, path):
        await self.leave()
        self.tab = await self.pupil.open(f"voila/render/{path}")
        assert 'role="alert">The rest of this page' not in self.tab.html, f"{path} failed"

    async def try_lesson(self):
        tables = [w for w in self.tab.widgets if "choices" in self.tab.state(w)]
        for table in [table for table in tables if self.tab.moves(table)][:2]:
            await self.think()
            await self.tab.choose(table, self.tab.moves(table)[0])

    async def play(self):
        table = self.tab.game
        state = await self.tab.choose(table, "link", f"?deal={self.number}")
        while not state["result"]:
            await self.think()
            start, log = perf_counter(), state["log"]
            state = await self.tab.choose(table, self.rng.choice(self.tab.moves(table)))
            self.clicks.append(1000 * (perf_counter() - start))
            assert not state["problem"], state["problem"]
            assert state["deal"] == str(self.number), "another learner's deal"
            assert state["log"][: len(log)] == log != state["log"], "the game did not go on"

    async def leave(self):
        await self.tab.close()


class BrowserLearner(Learner):
    def sit_down(self, page, faults):
        self.page, self.faults = page, faults

    async def arrive(self):
        if is_code := self.entrance.isalnum():
            await self.page.request.get(self.address + self.entrance)
            await self.page.request.post(
                f"{self.address}class/who?then=/rooms", form={"who": "new"}
            )
        await open_in(self.page, self.address + ("" if is_code else self.entrance))

    async def go_to(self, path):
        query = f"?pace=instant&deal={self.number}" if path == PLAY else "?pace=instant&view=all"
        await open_in(self.page, f"{self.address}voila/render/{path}{query}")
        await self.page.wait_for_selector("body:not([data-loading])")

    async def try_lesson(self):
        for _ in range(2):
            await self.think()
            await self.page.locator("#course button[data-choice]:enabled:visible").first.click()

    async def play(self):
        self.clicks = [answered for answered, _ in await play_in(self.page, self.rng, self.think)]
        link = await self.page.locator("[data-carry-on]").get_attribute("data-carry-on")
        assert re.search(rf"deal={self.number}\b", link), "another learner's deal"

    async def leave(self):
        await leave(self.page)
