"""The card table. It shows a stage, plays out what is new in it, and reports what was chosen."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from gofish.engine.cards import RANK_NAMES, SUIT_NAMES
from gofish.engine.events import Asked, Event
from gofish.engine.seats import round_from
from gofish.lessons.stage import Choice, Stage
from gofish.render import art
from gofish.render.guide import guide
from gofish.render.layout import Layout
from gofish.render.portraits import PORTRAITS
from gofish.render.scenes import Camera
from gofish.render.words import Voice
from gofish.widgets.base import Action, Widget, source

_ART = {
    "faces": art.FACES, "pips": art.PIPS, "inks": art.INKS, "back": art.BACK,
    "portraits": PORTRAITS, "ranks": RANK_NAMES, "suits": SUIT_NAMES,
}  # fmt: skip


class FullGame(Protocol):
    """What the table needs for its deal box and for links."""

    def deal(self, typed: str) -> None:
        """Start the deal whose number was typed."""

    def open_link(self, query: str) -> None:
        """Start the game that the page's address describes."""

    def link(self) -> str:
        """The query that rebuilds this game."""


class Table(Widget):
    """The one table, for lessons and games alike."""

    _esm = f"const ART = {json.dumps(_ART)};\n" + source(
        "dom.js", "link.js", "cards.js", "felt.js", "flights.js", "toolbar.js", "table.js"
    )
    _css = source("table.css", "felt.css", "middle.css", "seating.css")
    leads = True

    def __init__(
        self, stage: Callable[[], Stage], full: FullGame | None = None, large: bool = False
    ) -> None:
        self._stage, self._full = stage, full
        self._size = "large" if large else "full" if full else "lesson"
        self._run: object = None
        self._runs = self._moment = 0
        self._lines: dict[tuple[type, Event], str] = {}
        super().__init__()

    def _log(self, events: Iterable[Event], voice: Voice) -> Iterator[str]:
        """A line for each event. An ask's line starts with a tab."""
        for event in events:
            if (key := (type(event), event)) not in self._lines:
                self._lines[key] = "\t" * (type(event) is Asked) + voice.tells(event) + "\n"
            yield self._lines[key]

    def _state(self) -> dict[str, Any]:
        stage = self._stage()
        game, voice = stage.game, Voice(stage.game, stage.you)
        seats = round_from(stage.you or game.players[0], game.players)
        camera = Camera(voice, seats, stage.peek, stage.glow_from)
        layout = Layout.of_game(game, stage.open_hands)
        layout = layout if stage.moment is None else layout.at(stage.moment)
        scene = camera.scene(layout)
        if not stage.shows_turn:
            scene["turn"] = None

        since = self._moment
        if stage.run is not self._run:
            self._run, self._runs, self._lines = stage.run, self._runs + 1, {}
            since = scene["at"] if stage.start is None else stage.start
        self._moment = scene["at"]

        self._actions = {choice.label: _pressed(choice) for choice in stage.choices}
        if self._full:
            self._actions |= {"deal": self._full.deal, "link": self._full.open_link}
        over = game.is_over and len(layout.events) == len(game.events)
        return {
            "size": self._size,
            "run": self._runs,
            "quiet": stage.quiet,
            "players": [_player(name, stage) for name in seats],
            "scene": scene,
            # These two are most of a message, and ipywidgets is slow to send nested data.
            "steps": json.dumps(camera.steps(layout, since), separators=(",", ":")),
            "log": "".join(self._log(layout.events, voice)),
            "result": voice.result() if over else "",
            "won": over and stage.you in game.winners and bool(game.laid),
            "prompt": stage.prompt,
            "problem": self.problem or stage.refusal,
            "choices": [_offered(choice, seats) for choice in stage.choices],
            "rules": list(guide(game.rules).items()),
            "deal": "" if not self._full or game.deal_number is None else str(game.deal_number),
            "link": self._full.link() if self._full else "",
        }


def _pressed(choice: Choice) -> Action:
    return lambda _text: choice.action()


def _player(name: str, stage: Stage) -> dict[str, object]:
    tags = ["you"] if name == stage.you != "You" else []
    tags += ["dealer"] if name == stage.dealer else []
    tags += ["peek"] if stage.you and name != stage.you and name in stage.open_hands else []
    return {
        "name": name,
        "face": name if name in PORTRAITS and name != stage.you else "",
        "tags": tags,
    }


def _offered(choice: Choice, seats: tuple[str, ...]) -> dict[str, object]:
    seat = None if choice.seat is None else seats.index(choice.seat)
    return {
        "label": choice.label,
        "rank": choice.rank,
        "seat": seat,
        "style": choice.style,
        "badge": choice.badge,
    }
