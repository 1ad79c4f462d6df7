"""Kills the app again and again during a class, and then opens a year's work for 30 and for 300.

python benchmarks/saved_class.py
"""

import asyncio
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from app.line import Line
from browser.harness import free_port, running
from recording import entry, gives, our_course
from tornado.websocket import WebSocketClosedError

from gofish.classroom.board import board_screen
from gofish.classroom.classes import Classes
from gofish.hosts.app.client import Browser

KILLS, PUPILS = 20, 30
WEEKS, ANSWERS_A_WEEK = 38, 30
OPTIONS = [
    {"page": path, "cell": activity.cell, "activity": id, "option": option}
    for path, page in our_course().pages.items()
    for id, activity in page.activities.items()
    for option in activity.key
]


async def answer_until_killed(browser, counted, rng):
    """`counted` gains the time of each answer that the page was told is safe."""
    with suppress(AssertionError, OSError, WebSocketClosedError):  # The line has closed.
        line = await Line.open(browser, "class/line")
        sitting = await line.hears("sitting")
        while True:
            await asyncio.sleep(rng.uniform(0, 0.2))
            answers = [entry(number := rng.getrandbits(40), **rng.choice(OPTIONS))]
            line.send(work={"sitting": sitting, "answers": answers, "places": {}}, number=number)
            await line.until(lambda number=number: line.news.get("saved") == number)
            counted.add(number)


async def killed(folder):
    rng, port, counted = random.Random(0), free_port(), [set() for _ in range(PUPILS)]
    browsers = [Browser(f"http://127.0.0.1:{port}/") for _ in counted]
    for kill in range(KILLS):
        options = {"env": {"GOFISH_DATA": str(folder)}, "echo": False, "port": port}
        with running("app", "--share", "--host=127.0.0.1", **options) as app:
            for browser in browsers if kill == 0 else ():
                await browser.join(app.code)
            answering = asyncio.gather(*map(answer_until_killed, browsers, counted, [rng] * PUPILS))
            before = sum(map(len, counted))
            while sum(map(len, counted)) < before + 100:
                await asyncio.sleep(rng.uniform(0.1, 0.5))
            for process in (app.process, *app.family()):
                process.kill()
            app.process.wait()
            await answering
    pupils = Classes(folder).current.roster.pupils
    kept = [{answer.time for answer in pupil.record} for pupil in pupils]
    lost = sum(len(told - saved) for told, saved in zip(counted, kept, strict=True))
    print(f"{KILLS} kills: {sum(map(len, counted))} answers were counted, and {lost} lost.")
    return lost


def fill(folder, size):
    rng, classes = random.Random(0), Classes(folder, ["/"], str(size))
    classes.teach(our_course())
    classroom = classes.current
    classroom.store.read("PRAGMA synchronous = OFF")
    for pupil in classroom.roster.add_listed(f"Pupil {n}" for n in range(size)):
        for week in range(WEEKS):
            classroom.roster.ledger.sit(pupil, None)
            times = range(week * ANSWERS_A_WEEK, (week + 1) * ANSWERS_A_WEEK)
            gives(classroom, pupil, *(entry(time, **rng.choice(OPTIONS)) for time in times))
    classroom.store.close()


def seconds_to_open(folder, size):
    start = perf_counter()
    classes = Classes(folder, ["/"], str(size))
    classes.teach(our_course())
    board_screen(classes, "/")
    took = perf_counter() - start
    classes.current.store.close()
    return took


def year(folder):
    sizes = (PUPILS, 10 * PUPILS)
    for size in sizes:
        fill(folder, size)
    rounds = [[seconds_to_open(folder, size) for size in sizes] for _ in range(3)]
    few, many = map(median, zip(*rounds, strict=True))
    print(f"A year, {WEEKS * ANSWERS_A_WEEK} answers each: 30 pupils open in {few:.2f} s,", end=" ")
    print(f"and 300 in {many:.2f} s, which is {many / few:.1f} times as long.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        lost = asyncio.run(killed(Path(one)))
        year(Path(other))
    sys.exit(bool(lost))
