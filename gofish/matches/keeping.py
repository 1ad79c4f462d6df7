"""A match's place as plain data, and back again. docs/kept-work.md lists the fields."""

from dataclasses import replace
from typing import Any

from gofish.engine.cards import codes
from gofish.engine.game import Game
from gofish.engine.notation import read_asks, write_asks, write_game
from gofish.matches import links
from gofish.matches.match import Begun, Match
from gofish.matches.projector import Projector
from gofish.matches.setup import Setup
from gofish.players.characters import CHARACTERS
from gofish.table.marks import DONE, FINISHED, WATCHED, Given, Key, Mark
from gofish.table.matching import can_match
from gofish.table.series import Series
from gofish.table.session import Session

_BEATEN = Mark(None, (), False, {})


def beat(name: str) -> str:
    """The option in a learner's record that gives a character their tick."""
    return f"beat {name}"


class MatchKeeper:
    """Keeps a new match's place. A field that would be off or empty is left out."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._unfinished: Session | None = None
        self._identity: tuple[Setup | None, str] = None, ""

    @property
    def identity(self) -> str:
        """Python may hand the table another game."""
        match = self._match
        if self._identity[0] is not match.usual:
            given = f" {_write_position(match.given)}" if match.given else ""
            self._identity = match.usual, links.write_link(match.usual) + given
        return self._identity[1]

    def keep(self) -> dict[str, Any]:
        """The table and the game under a link's keys, and then the options."""
        match, session = self._match, self._match.session
        waiting = session.unanswered
        kept = {
            **self._write_game(Begun(match.setup, match.series, session.history)),
            "aside": match.aside and self._write_game(match.aside),
            "link": match.opened,
            "coach": match.coached,
            "answering": match.wants_to_answer,
            "answered": match.wants_to_answer is False,
            "chosen": match.by_hand,
            "sorted": match.table_matches,
            "matching": can_match(session.game)
            and [[sorted(one.found), one.to_practise] for one in match.matchings.values()],
            "unanswered": waiting and write_asks(waiting.after, waiting.before),
            "turned": [
                seat for seat, name in enumerate(match.setup.players) if name in match.turned
            ],
            "wish": match.wish != match.setup and _write_table(match.wish),
        }
        kept = {field: value for field, value in kept.items() if value}
        if not (replay := match.replay):
            return kept
        whose = {"whose": replay.you} if replay.you in match.setup.friends else {}
        return kept | {"replay": replay.move} | whose

    def resume(self, kept: dict[str, Any]) -> None:
        """Everything is read before the match is touched."""
        match = self._match
        setup, _, history = game = self._read_game(kept)
        aside = self._read_game(kept["aside"]) if "aside" in kept else None
        whose = kept["whose"] if kept.get("whose") in setup.friends else None
        waiting = read_asks(kept.get("unanswered", ""), history[-1])[1:]
        turned = {setup.players[seat] for seat in kept.get("turned", [])}
        wish = self._read_table(kept["wish"]) if "wish" in kept else setup
        replay, places = kept.get("replay"), range(len(setup.deck.ranks))
        matchings = [
            ({*map(int, found)}, [places[place] for place in to_practise])
            for found, to_practise in kept.get("matching", [])
        ]
        if len(waiting) > 1 or not (
            replay is None or (type(replay) is int and history[-1].is_over)
        ):
            raise ValueError("That is not a moment of this game.")

        match.coached, match.by_hand = bool(kept.get("coach")), bool(kept.get("chosen"))
        match.wants_to_answer = (
            False if kept.get("answered") else bool(kept.get("answering")) or None
        )
        match.table_matches = bool(kept.get("sorted"))
        match.resume(game, waiting, str(kept.get("link", "")), aside)
        for matching, place in zip(match.matchings.values(), matchings, strict=False):
            matching.found, matching.to_practise = place
        match.turned, match.wish = turned, wish
        if replay is not None:
            match.show_replay(replay, whose)

    def take_answers(self) -> list[Given]:
        """Where several share the device, the record could not say whose a match was."""
        matches = [one for matching in self._match.matchings.values() for one in matching.take()]
        return [*([] if self._match.setup.friends else matches), *self._take_end()]

    def _take_end(self) -> list[Given]:
        """A game counts when it is played to its end here, and not when it is opened there."""
        session, before = self._match.session, self._unfinished
        self._unfinished = None if session.game.is_over else session
        if before is not session or self._unfinished:
            return []
        beaten = self._is_played and self._match.beaten
        ticks = [Given(beat(beaten), _BEATEN)] if beaten else []
        return [*ticks, Given(DONE, FINISHED, item="" if self._is_played else WATCHED)]

    @property
    def _is_played(self) -> bool:
        return bool(self._match.setup.people) and not isinstance(self._match, Projector)

    def key(self) -> Key:
        return {DONE: FINISHED} | {beat(name): _BEATEN for name in CHARACTERS}

    def _write_game(self, game: Begun) -> dict[str, str]:
        (setup, series, history), given = game, self._match.given
        table = _write_table(setup, series) if self._match.follows_links else {}
        if history[0] is given:
            return table | {"asks": write_asks(history[-1], given)}
        return table | write_game(history[-1])

    def _read_game(self, kept: dict[str, Any]) -> Begun:
        match = self._match
        setup = self._read_table(kept) if match.follows_links else match.usual
        series = links.read_series(kept, setup)
        if "deal" in kept:
            return Begun(setup, series, links.read_history(kept, setup, series))
        if match.given:
            return Begun(setup, series, read_asks(kept.get("asks", ""), match.given))
        raise ValueError("There is no deal.")

    def _read_table(self, kept: dict[str, str]) -> Setup:
        usual = self._match.usual
        setup = links.read_setup(kept, usual, self._match.decks)
        return setup if "opponent" in kept else replace(setup, opponent=usual.opponent)


class ProjectorKeeper(MatchKeeper):
    """It also keeps the odds switch, the asks that Back undid, and those that a try replaced."""

    def __init__(self, projector: Projector) -> None:
        super().__init__(projector)
        self._projector = projector

    def keep(self) -> dict[str, Any]:
        """A match's fields, and the projector's own."""
        projector = self._projector
        more = {
            "odds": projector.shows_odds,
            "ahead": write_asks(projector.line[-1], projector.session.game),
            "left": projector.left and write_asks(projector.left[-1]),
        }
        return super().keep() | {field: value for field, value in more.items() if value}

    def resume(self, kept: dict[str, Any]) -> None:
        """Everything is read before the projector is touched."""
        *_, history = self._read_game(kept)
        ahead = read_asks(kept.get("ahead", ""), history[-1])[1:]
        left = read_asks(kept["left"], history[0]) if "left" in kept else []
        super().resume(kept)
        projector = self._projector
        projector.line += ahead
        projector.left, projector.shows_odds = left, bool(kept.get("odds"))


def _write_table(setup: Setup, series: Series | None = None) -> dict[str, str]:
    """A learner's own player has no name to be found by, so it alone goes unnamed."""
    keys = links.write_keys(setup, series)
    keys.pop("opponent", None)
    return keys | ({"opponent": setup.opponent} if isinstance(setup.opponent, str) else {})


def _write_position(game: Game) -> str:
    piles = [*map(game.hand, game.players), game.stock]
    cards = [" ".join(codes(pile)) for pile in piles]
    books = [" ".join(game.books(name)) for name in game.players]
    return "/".join([*cards, *books, game.turn or "", write_asks(game)])
