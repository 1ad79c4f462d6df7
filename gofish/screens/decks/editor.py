"""The controls that make a deck: its list, its cards as they stand, its pictures and languages."""

from contextlib import suppress
from functools import partial
from itertools import count

from gofish.engine.deck_lists import LANGUAGES, Listing
from gofish.engine.faces import LONGEST_FACE, MOST_FAMILIES, Pictured, read_face
from gofish.i18n import say
from gofish.render.art.cards import face_url
from gofish.render.html import Markup, join, tag
from gofish.screens.decks.draft import Draft
from gofish.screens.panel import Panel

MOST_SHOWN = 2 * MOST_FAMILIES  # rows, so that a long list can still be struck down to size
_REWRITES = count()  # The box is made afresh only if its text was changed here.


class Editor:
    """Its controls are its `panel`'s."""

    def __init__(self, panel: Panel, draft: Draft) -> None:
        self._panel, self.draft = panel, draft
        self._rewrites = next(_REWRITES)

    def draw(self, buttons: object) -> Markup:
        panel, draft = self._panel, self.draft
        panel.actions |= {"typed": partial(setattr, draft, "typed"), "picture": self._add_picture}
        box = tag(
            "textarea",
            "\n",  # which HTML drops, in place of the list's own first line
            draft.typed,
            rows=7,
            data_choice="typed",
            data_key=self._rewrites,
            placeholder=say("cat, gato\ndog, perro\nfish, pez"),
            dir="auto",
            spellcheck="false",
            autocapitalize="off",
        )
        listing = Listing({})
        with suppress(ValueError):  # The buttons say why.
            listing = draft.listing
        how = say("Type or paste your list. Each row is a family, with commas between its cards.")
        return tag(
            "div",
            tag(
                "div",
                tag("label", tag("span", how), box),
                buttons,
                tag(
                    "div",
                    panel.field("deck-title", say("Name"), listing.title, self._rename),
                    file_button("picture", say("Add pictures"), accept="image/*", multiple=True),
                    class_="row",
                ),
                tag("div", map(self._caption, draft.captions), class_="row", data_key="captions"),
                self._languages(listing),
            ),
            tag("ol", self._rows(listing), class_="families", aria_label=say("The cards")),
            class_="deck-editor",
        )

    def _rows(self, listing: Listing) -> list[Markup]:
        rows = []
        for number, row in [*listing.rows.items()][:MOST_SHOWN]:
            is_struck = row in self.draft.struck
            strike = self._panel.button(
                f"strike-{number}",
                "↺" if is_struck else "✕",
                partial(self.draft.strike, row),
                pressed=is_struck,
                aria_label=say("Strike out row {row}", row=number),
            )
            cards = [card_image(listing.face(cell)) for cell in row[:5]]
            parts = tag("b", number), tag("span", cards), strike
            rows.append(tag("li", parts, data_key=number, data_struck=is_struck))
        return rows

    def _languages(self, listing: Listing) -> Markup:
        names = {"": say("The page's"), **{code: LANGUAGES[code].split()[0] for code in LANGUAGES}}
        lists = [
            self._panel.select(
                f"language-{column}",
                say("Column {number}", number=column + 1),
                names,
                code,
                partial(self.draft.languages.__setitem__, column),
            )
            for column, code in enumerate(listing.languages)
            if any(column < len(row) for row in listing.rows.values())
        ]
        summary = tag("summary", say("The language that the voice reads"))
        return join(bool(lists) and tag("details", summary, tag("div", lists, class_="row")))

    def _caption(self, caption: str) -> Markup:
        place = [*self.draft.pictures].index(caption)
        box = self._panel.field(
            f"caption-{place}", say("Caption"), caption, partial(self._recaption, caption)
        )
        image = card_image(Pictured(caption, self.draft.pictures[caption]))
        return tag("div", image, box, class_="captioned")

    def _rename(self, typed: str) -> None:
        self.draft.name = read_face(typed)

    def _recaption(self, old: str, typed: str) -> None:
        self.draft.recaption(old, typed)
        self._rewrites = next(_REWRITES)

    def _add_picture(self, text: str) -> None:
        name, _, picture = text.partition("\n")
        if not picture:
            raise ValueError(
                say("{name} is no picture that this browser can open.", name=name[:60])
            )
        self.draft.add_picture(name.rpartition(".")[0] or name, picture)
        self._rewrites = next(_REWRITES)


def card_image(face: str) -> Markup:
    shown = face if isinstance(face, Pictured) else face[:LONGEST_FACE]
    return tag("img", src=face_url(shown), alt=shown)


def file_button(choice: str, words: str, **attributes: object) -> Markup:
    """web/decks/files.js sends what is chosen."""
    picker = tag("input", type="file", data_file=choice, **attributes)
    return tag("label", words, picker, class_="file")
