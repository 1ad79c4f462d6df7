"""The live class benchmark's people, on the websockets that their pages would use."""

import asyncio
import json
import re
import sys
from pathlib import Path
from time import perf_counter, time

from classroom_learners import SocketLearner

from gofish.i18n.nouns import plural

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from app.line import Line

MOST_TRIES = 12  # at one activity


async def dropped(line):
    """A new line, after this one's network has gone with no goodbye."""
    line.socket.protocol.stream.close()
    await asyncio.sleep(1)
    return await Line.open(line.browser, line.path)


class Classmate(SocketLearner):
    """`finished` has when each activity was finished, and whether with help."""

    async def arrive(self):
        await super().arrive()
        self.line = await Line.open(self.pupil, "class/line")
        self.name = await self.line.until(lambda: self.line.news.get("name"))
        self.finished, self._answers = [], 0

    async def do_lesson(self, path, drops):
        await self.go_to(path)
        for section in self.tab.html.split('<section class="lesson-step" data-step="')[1:]:
            step, widget = section.split('"')[0], re.search(r'data-model="(\w+)"', section)
            self.line.send(at=[path, step])
            if widget and "data-review" not in section:
                cell = re.search(r'data-cell="([^"]+)"', section)[1]
                await self._do_activity(path, cell, widget[1], drops)

    async def _do_activity(self, page, cell, widget, drops):
        def read(key):
            return json.loads(self.tab.widgets[widget][key])

        helped = False
        for _ in range(MOST_TRIES):
            await self.think()
            buttons = re.findall(r'data-choice="([^"]+)"', read("beside")["html"])
            choices = [id for id in self.tab.moves(widget) + buttons if id != "hint"]
            clicked = time()
            await self.tab.choose(widget, self.rng.choice(choices))
            answers = []
            for answer in read("answers"):
                self._answers += 1
                answers.append({"time": self._answers, "page": page, "cell": cell, **answer})
                helped |= answer["right"] is False or answer["hinted"]
            work = {"sitting": self.line.news["sitting"], "answers": answers, "places": {}}
            work["places"][f"activity.{page}#{cell}"] = [int(1000 * time()), read("kept")]
            self.line.send(work=work, number=self._answers)
            if any(answer["finishes"] for answer in answers):
                self.finished.append((clicked, helped))
                if drops:  # It can't know whether the work arrived, so it sends it again.
                    self.line = await dropped(self.line)
                    await self.line.until(lambda: self.line.news.get("sitting"))
                    self.line.send(work=work, number=self._answers)
                return

    async def answer(self):
        """Which answer was given to the class's question, and when."""
        panel = await self.line.until(lambda: self.line.state.get("beside"))
        await asyncio.sleep(self.rng.uniform(0, 3))
        place, clicked = self.rng.choice(re.findall(r'"answer-(\d+)"', panel["html"])), time()
        await self.line.choose(f"answer-{place}")
        return int(place), clicked


async def play_together(lines, rng, think, drops):
    """Play a shared game out, and give the milliseconds until every seat had each ask."""
    await asyncio.gather(
        *(line.until(lambda line=line: line.table.get("log") is not None) for line in lines)
    )
    await asyncio.sleep(1)  # for the deal
    times, drop_at = [], 10 if drops else None
    while not lines[0].table["result"]:
        await think()
        if len(times) == drop_at:
            log, lines[0], drop_at = lines[0].table["log"], await dropped(lines[0]), None
            assert (await lines[0].until(lambda: lines[0].table))["log"] == log, "a game was lost"
        [line] = [line for line in lines if line.moves]
        log, ids = line.table["log"], [choice["id"] for choice in line.moves]
        if is_answer := "go-fish" in ids:
            asked = [c for c in line.moves if c["rank"] and f" {plural(c['rank'])}." in log[-1]]
            choice = asked[0]["id"] if asked else "go-fish"
        elif len(lines) > 2:
            await line.choose(rng.choice(ids))
            seats = line.table["scene"]["seats"]
            choice = rng.choice(
                [c["id"] for c in line.moves if c["seat"] and seats[c["seat"]]["cards"]]
                or [c["id"] for c in line.moves if c["seat"]]
            )
        else:
            choice = rng.choice(ids)
        start = perf_counter()
        await line.choose(choice)
        assert not line.table["problem"], line.table["problem"]
        assert line.table["log"][: len(log)] == log != line.table["log"], "the game did not go on"
        at = line.table["scene"]["at"]
        for other in lines:
            await other.until(lambda other=other, at=at: other.table["scene"]["at"] == at)
        times += [] if is_answer else [1000 * (perf_counter() - start)]
    books = [
        {
            player["name"]: seat["books"]
            for player, seat in zip(
                line.table["players"], line.table["scene"]["seats"], strict=True
            )
        }
        for line in lines
    ]
    assert all(one == books[0] for one in books), "the seats saw different games"
    assert sum(map(len, books[0].values())) == 13, "the game was not played out"
    for line in lines:
        line.socket.close()
    return times
