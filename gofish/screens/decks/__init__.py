"""The decks page: a shelf of decks, and a table to play one at."""

import zlib
from dataclasses import replace
from typing import Any

from gofish.engine.deck_files import built_in
from gofish.i18n import say
from gofish.matches.keeping import MatchKeeper
from gofish.matches.match import Match
from gofish.matches.setup import Setup
from gofish.screens.choosing import Chooser
from gofish.screens.decks.editor import Editor
from gofish.screens.decks.shelf import Shelf
from gofish.screens.messages import Shelved
from gofish.screens.playing import Helpers
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart
from gofish.table.spec import Spec


class DeckScreen(Screen):
    def __init__(self) -> None:
        match = Match(Setup())
        match.start(Setup(deck=built_in("fractions")))
        self._shelf = Shelf(match)
        table, chooser = TablePart(self._spec, match), Chooser(match, rules_first=False)
        super().__init__(table, Helpers(match), self._shelf, chooser, keeper=_Keeper(self._shelf))

    def _spec(self) -> Spec:
        """On a phone the table is all that is in view."""
        spec, shelf = self._shelf.match.spec(), self._shelf
        is_new = shelf.is_sent and shelf.match.untouched
        return replace(spec, lead=say("Whoever sent you this deck made it.")) if is_new else spec

    def shelf(self) -> Shelved | None:
        return self._shelf.to_keep()

    def _act(self, id: str, text: str) -> None:
        session = self._shelf.match.session
        super()._act(id, text)
        if id == "link" and self._shelf.match.session is not session:
            self._shelf.mode = "play"


class _Keeper(MatchKeeper):
    """It also keeps which deck is in hand. The deck itself is on the page's shelf."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf.match)
        self._shelf = shelf

    @property
    def identity(self) -> str:
        return "decks"

    def keep(self) -> dict[str, Any]:
        shelf = self._shelf
        mode = shelf.mode if shelf.mode in ("list", "play") else "edit" if shelf.editor else "play"
        kept = shelf.to_keep()
        more = {"mode": mode, "sent": shelf.sent}
        if kept and kept["text"]:  # With each edit the place changes, so that other tabs follow.
            more |= {"draft": kept["id"], "edit": str(zlib.crc32(kept["text"].encode()))}
        return super().keep() | {field: value for field, value in more.items() if value}

    def resume(self, kept: dict[str, Any]) -> None:
        """A game's deck may have been edited or deleted since, or never have been kept."""
        shelf, decks = self._shelf, self._match.decks
        draft, mode = shelf.drafts.get(kept.get("draft", "")), kept.get("mode")

        def is_playable(game: dict[str, Any]) -> bool:
            return "." in game.get("deck", ".") or game["deck"] in decks

        if is_playable(kept):
            lost = [one for one in ("aside", "wish") if not is_playable(kept.get(one, {}))]
            super().resume({field: kept[field] for field in kept if field not in lost})
        shelf.editor = Editor(shelf, draft) if draft else None
        shelf.sent = str(kept.get("sent", ""))
        shelf.mode = "edit" if draft and mode != "list" else "list"
        if mode == "play" and is_playable(kept):
            shelf.mode = "play"
