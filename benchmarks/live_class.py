"""A class with the board open, a class question and shared tables; then a crowd at 100 tables.

    python benchmarks/live_class.py

It needs what classroom.py needs. The teacher's board is in Chromium, and is read from its page.
"""

import argparse
import asyncio
import os
import random
import re
import sys
from collections import Counter
from statistics import median, quantiles

import psutil
from classroom import everyone, launch, running, watch
from live_people import Classmate, Line, play_together
from playwright.async_api import async_playwright

from gofish.hosts.app.client import Browser
from gofish.pages.names import PLAY
from gofish.rooms.registry import FINISHED

LESSON = "03-go-fish.ipynb"
WATCH_BOARD = """window.shown = [];
new MutationObserver(() => {
  const count = (row, kind) => row.querySelectorAll(`td .mark.${kind}`).length;
  const rows = [...document.querySelectorAll(".board tbody tr")].map((row) =>
    [row.querySelector("th span").textContent, [count(row, "right"), count(row, "helped")]]);
  const bars = [...document.querySelectorAll(".tally li > b")].map((b) => Number(b.textContent));
  shown.push({ at: Date.now() / 1000, rows: Object.fromEntries(rows), bars });
}).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });"""


def spread(what, times):
    p95 = quantiles(times, n=20)[-1]
    print(
        f"{what}: {len(times)}, median {median(times):.1f} ms, 95% {p95:.1f}, most {max(times):.0f}"
    )
    return p95


def delays(shown, clicks, count):
    """Milliseconds from each click until the board's `count` had reached it."""
    return [
        1000 * (next(one["at"] for one in shown if count(one) >= number) - clicked)
        for number, clicked in enumerate(sorted(clicks), 1)
    ]


async def lesson(board, pupils):
    errors = await everyone(lambda one: one.do_lesson(LESSON, drops=one.number % 5 == 0), pupils)
    await asyncio.sleep(2)
    shown, times = await board.evaluate("shown.splice(0)"), []
    for one in pupils:
        helped = sum(helped for _, helped in one.finished)
        if shown[-1]["rows"][one.name] != [len(one.finished) - helped, helped]:
            errors.append(f"the board is wrong about {one.name}")
            continue
        clicks = [clicked for clicked, _ in one.finished]
        times += delays(shown, clicks, lambda now, one=one: sum(now["rows"].get(one.name, ())))
    spread("Activities finished, until the board shows it", times)
    return errors


async def question(board, pupils):
    await board.click('[data-choice="tab-ask"]')
    await board.click('[data-choice="ask-allowed-ask"]')
    places, clicks = zip(*await asyncio.gather(*(one.answer() for one in pupils)), strict=True)
    await asyncio.sleep(2)
    shown = await board.evaluate("shown.splice(0)")
    spread("Answers, until the bars show it", delays(shown, clicks, lambda now: sum(now["bars"])))
    for choice in ("reveal", "done"):
        await board.click(f'[data-choice="{choice}"]')
    return [] if Counter(dict(enumerate(shown[-1]["bars"]))) == Counter(places) else ["wrong bars"]


async def play(tables):
    """Every table at once. At each third one, somebody drops and returns."""
    times = []

    async def at_table(numbered):
        number, lines = numbered
        rng = random.Random(number)
        times.extend(
            await play_together(
                lines, rng, lambda: asyncio.sleep(rng.uniform(0.25, 0.75)), number % 3 == 0
            )
        )

    return await everyone(at_table, list(enumerate(tables))), times


async def in_pairs(board, pupils):
    errors = await everyone(lambda one: one.go_to(PLAY), pupils)
    errors += await everyone(lambda one: one.play(), pupils)
    alone = spread("Clicks in lone games", [ms for one in pupils for ms in one.clicks])
    errors += await everyone(lambda one: one.leave(), pupils)
    await asyncio.sleep(3)
    await board.click('[data-choice="tab-tables"]')
    await board.click('[data-choice="pairs"]')
    tables = {}
    for one in pupils:
        path = (await one.line.until(lambda one=one: one.line.news.get("redirect")))["to"]
        tables.setdefault(path, []).append(await Line.open(one.pupil, f"{path}/line"))
    lost, times = await play(tables.values())
    print(f"  ratio at 95%: {spread('Asks, until every seat has it', times) / alone:.2f}")
    return errors + lost


async def teach(browser, size):
    with running("app", "--share", "--host=127.0.0.1", echo=False) as app:
        context = await browser.new_context(viewport={"width": 1366, "height": 768})
        faults, board = watch(context), await context.new_page()
        await board.add_init_script(WATCH_BOARD)
        await board.goto(app.board)
        pupils = [Classmate(1000 + n, f"{app.url}/", app.code) for n in range(size)]
        errors = await everyone(lambda one: one.arrive(), pupils)
        for part in (lesson, question, in_pairs):
            errors += await part(board, pupils)
        await context.close()
        return errors + faults + re.findall(r"Traceback.*", app.output())


async def table_of_three(address):
    people = [Browser(address) for _ in range(3)]
    page = (await people[0].fetch("rooms", method="POST", body="")).effective_url
    lines = []
    for person in people:
        await person.fetch(page)
        line = await Line.open(person, f"{page}/line")
        await line.until(lambda line=line: line.state)
        if not lines:
            await line.choose("size", "3")
        lines.append(line)
    await asyncio.sleep(0.05)
    await lines[0].choose("start")
    return lines


async def crowd(size):
    with running("app", "--public", echo=False) as app:
        server, address = psutil.Process(app.process.pid), f"{app.url}/"

        def megabytes():
            return server.memory_full_info().uss / 1e6

        await asyncio.sleep(10)
        most = before = megabytes()
        tables = [await table_of_three(address) for _ in range(size)]
        playing = asyncio.ensure_future(play(tables))
        while not playing.done():
            most = max(most, megabytes())
            await asyncio.sleep(1)
        errors, times = playing.result()
        spread(f"Asks at {size} tables of three, until every seat has it", times)
        await asyncio.sleep(FINISHED + 5)
        print(f"Server: {before:.0f} MB before, {most:.0f} at most, {megabytes():.0f} afterwards")
        print(f"For each person: {(most - before) / (3 * size):.2f} MB")
        return errors + re.findall(r"Traceback.*", app.output())


async def main(args):
    errors = []
    if args.pupils:
        async with async_playwright() as playwright:
            errors += await teach(await launch(playwright), args.pupils)
    if args.tables:
        errors += await crowd(args.tables)
    print(f"Errors, games lost or mixed up, and wrong counts: {len(errors)}", *errors, sep="\n  ")
    return 1 if errors else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=30, help="0 leaves the class out")
    parser.add_argument("--tables", type=int, default=100, help="0 leaves the crowd out")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    sys.exit(asyncio.run(main(parser.parse_args())))
