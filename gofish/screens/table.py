"""The card table. It shows a spec, plays out what is new in it, and reports what was chosen."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from gofish.engine.cards import codes, rank_code
from gofish.engine.decks import STANDARD, Deck
from gofish.engine.events import Asked, Event
from gofish.engine.seats import round_from
from gofish.i18n import say
from gofish.render.art.cards import card_url
from gofish.render.art.portraits import PORTRAITS
from gofish.render.asks import ask_rows, ask_stories
from gofish.render.guide import titled_guide
from gofish.render.layout import UNDEALT, Layout
from gofish.render.narration import Voice
from gofish.render.scenes import Camera
from gofish.screens.messages import CoverState, Face, Offer, Player, Size, TableState
from gofish.screens.screen import Part
from gofish.table.spec import Choice, Spec

if TYPE_CHECKING:  # A lesson need not load it.
    from gofish.matches.match import Match


class TablePart(Part[TableState]):
    """The one table, for lessons and games alike. A `match` gives it a deal box and links."""

    takes_pieces = ("deck",)

    def __init__(
        self, spec: Callable[[], Spec], match: "Match | None" = None, large: bool = False
    ) -> None:
        self._spec, self.match = spec, match
        self._size: Size = "large" if large else "full" if match else "lesson"
        self._run: object = None
        self._runs = self._moment = 0
        self._lines: dict[tuple[type, Event], str] = {}
        self.deck = STANDARD  # as it was last drawn

    def _log(self, events: Iterable[Event], voice: Voice) -> Iterator[str]:
        """A line for each event. An ask's line starts with a tab."""
        for event in events:
            # Two asks that show different cards are equal.
            if (key := (type(event), event)) not in self._lines or self.deck.differs:
                self._lines[key] = ("\t" if type(event) is Asked else "") + voice.tells(event)
            yield self._lines[key]

    def state(self) -> TableState:
        spec = self._spec()
        game, voice = spec.game, Voice(spec.game, spec.you)
        seats = round_from(spec.you or game.players[0], game.players)
        camera = Camera(voice, seats, spec.peek, spec.glow_from, spec.is_loose)
        self.deck = game.deck
        layout = Layout.of_game(game, spec.open_hands)
        layout = layout if spec.moment is None else layout.at(spec.moment)
        scene = camera.scene(layout)
        if not spec.shows_turn:
            scene["turn"] = None

        since = self._moment
        if spec.run is not self._run:
            self._run, self._runs, self._lines = spec.run, self._runs + 1, {}
            since = scene["at"] if spec.start is None else spec.start
        self._moment = scene["at"]

        self.actions = {choice.id: _pressed(choice) for choice in spec.choices}
        if self.match:
            self.actions |= {"deal": self.match.deal, "link": self.match.open_link}
            self.actions["deck"] = self.match.learn_deck
        over = game.is_over and len(layout.events) == len(game.events)
        state: TableState = {
            "size": self._size,
            "run": self._runs,
            "quiet": spec.quiet,
            "recalls": spec.recalls,
            "players": [_player(name, spec) for name in seats],
            "scene": scene,
            "steps": camera.steps(layout, since),
            "log": list(self._log(layout.events, voice)),
            "result": voice.result() if over else "",
            "won": over and spec.you in game.winners and bool(game.laid),
            "afterword": [*spec.afterword],
            "prompt": spec.words,
            "problem": self.problem or spec.refusal,
            "choices": [_offered(choice, seats) for choice in spec.choices],
            "rules": list(titled_guide(game.rules, deck=game.deck).values()),
            "deal": "" if not self.match or game.deal_number is None else str(game.deal_number),
            "link": self.match.link() if self.match else "",
            "spent": list(self.match.spent_keys()) if self.match else [],
            "paused": bool(self.match and self.match.paused),
            "replay": spec.is_replay,
            "spread": "loose" if spec.is_loose else "row" if game.deck.differs else "fan",
            "asks": ask_rows(layout.events, voice) if spec.lists_asks else None,
            "cover": None,
            "secret": False,
        }
        if over and spec.result:
            state["result"], state["won"] = spec.result
            state["log"][-1] += f" {state['result']}"  # a screen reader hears the log
        if spec.people and not spec.lists_asks:
            self._share(state, spec, layout)
        return state

    def faces(self) -> dict[str, Face]:
        return _faces(self.deck)

    def _share(self, state: TableState, spec: Spec, layout: Layout) -> None:
        """On a shared device the words name no hidden card, and the result is everyone's."""
        game, voice = spec.game, Voice(spec.game, None)
        if game.is_over and not spec.result:
            won = state["result"] and game.laid and set(spec.people) & set(game.winners)
            state["result"], state["won"] = state["result"] and voice.result(), bool(won)
        if spec.is_replay:
            return
        public = game.events_seen_by(())[: len(layout.events)]
        lines = list(self._log(public, Voice(game, spec.you)))
        if game.is_over:  # whose last line may hold the series' result
            lines[-1] = state["log"][-1]
        state["log"], state["secret"] = lines, not game.is_over and not spec.cover
        for step in state["steps"]:
            if step["kind"] in ("Fished", "Refilled"):
                step["text"] = lines[step["scene"]["at"] - 1]
        if not state["link"]:
            state["deal"] = ""  # it would give every hand away
        if spec.cover:
            title, since = spec.cover
            state["cover"] = CoverState(
                title=title,
                since=say("So far") if since == UNDEALT else say("Since your last turn"),
                lines=ask_stories(public[max(since, 0) :], voice),
            )


@lru_cache(maxsize=8)
def _faces(deck: Deck) -> dict[str, Face]:
    cards = () if deck is STANDARD else deck.cards
    return {
        code: Face(
            src=card_url(card),
            name=repr(card),
            family=str(card.rank),
            language=deck.languages[place % deck.size],
        )
        for place, (code, card) in enumerate(zip(codes(cards), cards, strict=True))
    }


def _pressed(choice: Choice) -> Callable[[str], object]:
    return lambda _text: choice.action()


def _player(name: str, spec: Spec) -> Player:
    tags = ["you"] if name == spec.you != "You" else []
    tags += ["dealer"] if name == spec.dealer else []
    tags += ["peek"] if spec.you and name != spec.you and name in spec.open_hands else []
    return {
        "name": name,
        "face": name if name in PORTRAITS and name not in (spec.you, *spec.people) else "",
        "tags": tags,
        "badges": {rank_code(rank): text for rank, text in spec.badges.get(name, {}).items()},
    }


def _offered(choice: Choice, seats: tuple[str, ...]) -> Offer:
    seat = None if choice.seat is None else seats.index(choice.seat)
    return {
        "id": choice.id,
        "label": choice.label,
        "rank": codes([choice.card])[0] if choice.card else choice.rank and rank_code(choice.rank),
        "seat": seat,
        "style": choice.style,
        "badge": choice.badge,
    }
