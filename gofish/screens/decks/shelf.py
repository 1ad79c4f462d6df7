"""The panel of the decks page: the decks that there are, and what can be done with one."""

import base64
import json
from contextlib import suppress
from functools import partial
from typing import Literal

from gofish.engine.deck_files import (
    BUILT_IN,
    as_json,
    built_in,
    built_in_name,
    deck_in,
    deck_key,
    link_to,
    listing_in_file,
    saved,
    title_of,
)
from gofish.engine.deck_lists import Listing
from gofish.engine.decks import STANDARD, Deck
from gofish.i18n import say
from gofish.matches.match import Match
from gofish.render.cut_outs import cut_outs
from gofish.render.html import Markup, join, tag
from gofish.screens.decks.draft import Draft
from gofish.screens.decks.editor import Editor, card_image, file_button
from gofish.screens.messages import Shelved
from gofish.screens.panel import Panel, print_button

Mode = Literal["list", "edit", "play", "share", "print", "delete"]


class Shelf(Panel):
    """The learner's own decks are kept by the page, which sends one when it is needed."""

    takes_pieces = ("draft", "open", "deck-file", "picture", "deck-link", "shelf")

    def __init__(self, match: Match) -> None:
        self.match = match
        self.mode: Mode = "list"
        self.editor: Editor | None = None  # of the deck in hand, if that is the learner's own
        self.drafts: dict[str, Draft] = {}  # the last one that the page sent
        self.sent = ""  # the digest of a deck that came from somebody else, and has not been kept
        self._own: dict[str, str] = {}  # each one's name, by its id
        self._deleted = self._home = ""
        self._has_backs = self._is_saving = self._shows_qr = False

    @property
    def deck(self) -> Deck:
        """The one in hand."""
        if self.editor and self.mode != "play":
            return self.editor.draft.deck
        return self.match.setup.deck

    @property
    def is_sent(self) -> bool:
        return not self.editor and self.match.setup.deck.digest == self.sent

    def to_keep(self) -> Shelved | None:
        if self._deleted:
            return Shelved(id=self._deleted, name="", digest="", text="")
        draft = self.editor and self.editor.draft
        if draft and (draft.typed.strip() or draft.id in self._own):
            shelved = draft.shelved()
            self._own[draft.id] = shelved["name"]
            return shelved
        return None

    def draw(self) -> Markup:
        self.actions |= {"shelf": self._list_own, "draft": self._learn, "open": self._open}
        self.actions |= {"deck-link": self._follow_link, "deck-file": self._open_file}
        if self.mode == "list":
            body = self._list()
        elif self.mode == "play":
            body = self._bar()
        elif self.editor and self.mode == "edit":
            body = join(self._heading(say("Make a deck")), self.editor.draw(self._uses()))
        else:
            pages = {"share": self._share, "print": self._print, "delete": self._confirm}
            body = pages[self.mode]()
        return tag(
            "div",
            body,
            self._file(),
            class_="decks",
            data_making=self.mode != "play",
            data_key=self.mode,
        )

    def _go(self, mode: Mode, label: str, **attributes: object) -> Markup:
        return self.button(f"to-{mode}", label, partial(setattr, self, "mode", mode), **attributes)  # type: ignore[arg-type]

    def _heading(self, words: str) -> Markup:
        back = self._go("list", say("← All decks"))
        if self.mode != "edit":
            back = self._go("edit" if self.editor else "play", say("← Back"))
        return tag("div", back, tag("h2", words, class_="title"), class_="row heading")

    # All the decks

    def _list(self) -> Markup:
        own = [
            tag("button", tag("bdi", name or say("A deck")), type="button", data_shelved=id)
            for id, name in self._own.items()
        ]
        ours = [
            self.button(
                f"deck-{name}",
                [tag("span", _samples(built_in(name)), aria_hidden="true"), say(title)],
                partial(self._play_ours, built_in(name)),
            )
            for name, title in BUILT_IN.items()
        ]
        is_begun = not (self.match.untouched or self.match.session.game.is_over)
        return join(
            tag(
                "div",
                self.button(
                    "new", say("Make a deck"), lambda: self._edit(Draft()), class_="primary"
                ),
                file_button("deck-file", say("Open a file"), accept=".csv,.tsv,.txt,.xlsx,.json"),
                is_begun and self._go("play", say("Back to my game")),
                class_="row",
            ),
            bool(own)
            and [tag("h2", say("Your decks"), class_="kicker"), tag("div", own, class_="row")],
            tag("h2", say("Ready to play"), class_="kicker"),
            tag("div", ours, class_="ready"),
        )

    def _list_own(self, text: str) -> None:
        with suppress(ValueError, TypeError):
            self._own = {str(id): str(name) for id, name in json.loads(text)}

    def _learn(self, text: str) -> Draft:
        draft = Draft.read(text)
        self.drafts = {draft.id: draft}
        with suppress(ValueError):
            self.match.learn_deck(text)
        return draft

    def _open(self, text: str) -> None:
        self._edit(self._learn(text))

    def _edit(self, draft: Draft) -> None:
        self.editor, self.mode, self._deleted = Editor(self, draft), "edit", ""

    def _open_file(self, text: str) -> None:
        """A list is the learner's own, but a saved deck may be anybody's."""
        name, _, content = text.partition("\n")
        listing = listing_in_file(name, base64.b64decode(content))
        if name.lower().endswith(".json"):
            self._take_sent(listing.deck())
        elif len((draft := Draft.of(listing)).typed) > 15_000:
            listing.deck()  # which says that it has too many rows
        else:
            self._edit(draft)

    def _follow_link(self, link: str) -> None:
        deck = deck_in(link)
        if built_in_name(deck):
            self._play_ours(deck)
        elif not (self.editor and deck == self.match.setup.deck):  # unless it has been kept
            self._take_sent(deck)

    def _take_sent(self, deck: Deck) -> None:
        self.editor, self.sent = None, deck.digest
        self._play(deck)

    def _play_ours(self, deck: Deck) -> None:
        self.editor = None
        self._play(deck)

    def _play(self, deck: Deck) -> None:
        match, self.mode = self.match, "play"
        if deck != match.setup.deck:
            match.start(match.setup.with_deck(deck))
        match.quiet = True

    # One deck

    def _uses(self) -> Markup:
        try:
            deck, why = self.deck, ""
        except ValueError as mistake:
            deck, why = None, str(mistake)
        about = deck and say(
            "{count} families of {size}.", count=len(deck.families), size=deck.size
        )
        play = self.button(
            "play", say("Play"), lambda: self._play(self.deck), disabled=not deck, class_="primary"
        )
        is_blank = not (self.editor and self.editor.draft.typed.strip())
        return join(
            tag(
                "p",
                about or why,
                class_="soft" if is_blank else "bad" if why else "good",
                role="status",
            ),
            tag(
                "div",
                play,
                self._ways_out(disabled=not deck),
                self.button("copy", say("Make a copy"), self._copy, disabled=not deck),
                self._go("delete", say("Delete"), disabled=is_blank and not self.to_keep()),
                class_="row",
            ),
        )

    def _ways_out(self, disabled: bool = False) -> list[Markup]:
        def share(home: str) -> None:
            self.mode, self._home = "share", home[:500]

        button = self.button("share", say("Share"), str, disabled=disabled, data_home=True)
        self.actions |= {} if disabled else {"share": share}
        return [button, self._go("print", say("Print"), disabled=disabled)]

    def _bar(self) -> Markup:
        deck, is_sent = self.deck, self.is_sent
        if self.editor and self.editor.draft.shelved()["digest"] != deck.digest:
            self.editor = None  # The table has gone on to another.
        if self.editor:
            own = self._go("edit", say("Edit"))
        else:
            own = self.button(
                "copy", say("Keep this deck") if is_sent else say("Make a copy"), self._copy
            )
        note = say("It is somebody else's deck, and is kept here only if you ask.")
        return join(
            tag(
                "div",
                self._go("list", say("← All decks")),
                tag("h2", tag("bdi", title_of(deck)), class_="title"),
                deck is not STANDARD and [own, self._ways_out()],
                class_="row heading",
            ),
            is_sent and tag("p", note, class_="soft"),
        )

    def _copy(self) -> None:
        deck, mode = self.deck, self.mode
        is_sent = self.is_sent
        draft = Draft.of(Listing.of(deck))
        if not is_sent:
            draft.name = say("{name} (copy)", name=title_of(deck)[:50])
        self._edit(draft)
        self.mode, self.sent = mode if is_sent else "edit", ""

    def _confirm(self) -> Markup:
        delete = self.button("delete", say("Delete it"), self._delete)
        return join(
            self._heading(say("Delete this deck for good?")), tag("div", delete, class_="row")
        )

    def _delete(self) -> None:
        if self.editor:
            self._deleted = self.editor.draft.id
            self._own.pop(self._deleted, None)
        self.editor, self.mode = None, "list"

    def _share(self) -> Markup:
        deck, parts = self.deck, list[object]()
        if self._home and (link := link_to(deck)):
            link = self._home + link
            box = tag("input", type="text", readonly=True, value=link, data_link=True)
            parts.append(tag("label", tag("span", say("A link to this deck")), box, class_="wide"))
            parts.append(self._qr(link))
        elif self._home:
            parts.append(tag("p", say("Pictures don't fit in a link, so send the file.")))
        save = self.button(
            "save", say("Save as a file"), partial(setattr, self, "_is_saving", True)
        )
        is_known = self._home and (self.editor or built_in_name(deck))
        projector = tag(
            "a", say("Show it on the projector"), href=f"projector.ipynb?deck={deck_key(deck)}"
        )
        return join(
            self._heading(title_of(deck)),
            parts,
            tag("div", save, bool(is_known) and projector, class_="row"),
        )

    def _qr(self, link: str) -> Markup:
        if not self._shows_qr:
            return self.button(
                "qr", say("Show a QR code"), partial(setattr, self, "_shows_qr", True)
            )
        from gofish.render.qr import LONGEST_QR, qr_url  # The site fetches segno only now.

        if len(link) > LONGEST_QR:
            return tag("p", say("This deck is too long for a QR code."))
        return tag("img", src=qr_url(link), alt=say("A QR code of the link"), class_="qr")

    def _file(self) -> Markup | None:
        """The page's script presses a link to a download as soon as it comes."""
        if not self._is_saving:
            return None
        self._is_saving, deck = False, self.deck
        content = base64.b64encode(as_json(saved(deck)).encode()).decode()
        href = f"data:application/json;base64,{content}"
        return tag("a", href=href, download=f"{title_of(deck)}.json", hidden=True)

    def _print(self) -> Markup:
        deck = self.deck
        flip = partial(setattr, self, "_has_backs", not self._has_backs)
        how = say("Print at full size, on A4 or Letter.")
        if self._has_backs:
            how += " " + say("Print on both sides, turning on the long edge.")
        sheets = cut_outs(deck, self.match.setup.with_deck(deck).dealt_rules, self._has_backs)
        backs = self.button("backs", say("With backs"), flip, pressed=self._has_backs)
        return join(
            self._heading(title_of(deck)),
            tag("div", print_button(".gofish-cut-outs"), backs, class_="row"),
            tag("p", how, class_="soft"),
            tag("div", sheets, class_="sheets"),
        )


def _samples(deck: Deck) -> list[Markup]:
    family = deck.families[0] if deck.differs else [one[0] for one in deck.families[:3]]
    return [*map(card_image, family)]
