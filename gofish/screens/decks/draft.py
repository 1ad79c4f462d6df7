"""A deck while it is being made. It is kept as it stands, whether or not it can be played yet."""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from gofish.engine.deck_files import MOST_BYTES, TOO_LARGE, as_json, listing_in, saved, title_of
from gofish.engine.deck_lists import Listing, copies_of_each, read_listing
from gofish.engine.decks import Deck
from gofish.engine.faces import LONGEST_FACE, Pictured, read_face, tidy
from gofish.i18n import say
from gofish.rows import rows_of
from gofish.screens.messages import Shelved


@dataclass
class Draft:
    """`struck` holds rows by their cells, so that they stay struck out as others come and go."""

    typed: str = ""
    name: str = ""
    languages: dict[int, str] = field(default_factory=dict)  # by column, over any heading's
    pictures: dict[str, str] = field(default_factory=dict)  # by caption
    struck: list[list[str]] = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(6))

    @classmethod
    def of(cls, listing: Listing) -> "Draft":
        """From a file or another deck."""
        rows, pictures = [*listing.rows.values()], dict(listing.pictures)
        for caption, picture in pictures.items():
            Pictured(caption, picture)
        is_plain = all(len({*row}) == 1 for row in rows)
        if rows and is_plain and len(rows[0]) == copies_of_each(len(rows)):
            rows = [row[:1] for row in rows]
        lines = [", ".join(map(_quoted, row)) + "\n" for row in rows]
        return cls("".join(lines), listing.title, dict(enumerate(listing.languages)), pictures)

    @classmethod
    def read(cls, text: str) -> "Draft":
        """From what `shelved` gave."""
        _, name, languages, pictures = listing_in(text)
        match json.loads(text):
            case {"id": str(id), "typed": str(typed), "struck": list(struck)}:
                return cls(typed, name, dict(enumerate(languages)), dict(pictures), struck, id)
        raise ValueError(say("This deck is damaged, or a part of it is missing."))

    @property
    def listing(self) -> Listing:
        """Every row, even those that are struck out."""
        read = read_listing(rows_of(self.typed))
        codes = dict(enumerate(read.languages)) | {n: c for n, c in self.languages.items() if c}
        languages = [codes.get(n, "") for n in range(4)]
        return Listing(read.rows, self.name or read.title, languages, self.pictures)

    @property
    def deck(self) -> Deck:
        """Or a `ValueError` that says what is still wrong."""
        return self.listing.deck(self.struck)

    def strike(self, row: list[str]) -> None:
        """Or bring it back."""
        (self.struck.remove if row in self.struck else self.struck.append)(row)

    def add_picture(self, name: str, picture: str) -> None:
        """It fills a `[caption]` that has been typed, or else begins a row."""
        stem = _caption(name) or say("picture")
        names = (stem, *(f"{stem} {number}" for number in range(2, len(self.pictures) + 3)))
        caption = Pictured(next(one for one in names if one not in self.pictures), picture)
        self.pictures = {one: self.pictures[one] for one in self.captions}
        if sum(map(len, (picture, *self.pictures.values()))) > MOST_BYTES * 0.9:
            raise ValueError(say(TOO_LARGE))
        self.pictures[str(caption)] = picture
        if f"[{caption}]" not in self.typed:
            self.typed = f"{self.typed.rstrip()}\n[{caption}]".lstrip()

    @property
    def captions(self) -> list[str]:
        """Of the pictures that are in use."""
        return [caption for caption in self.pictures if f"[{caption}]" in self.typed]

    def recaption(self, old: str, typed: str) -> None:
        if (new := _caption(typed)) != old and (not new or new in self.pictures):
            raise ValueError(say("Each picture needs a caption of its own."))
        self.pictures = {new if one == old else one: self.pictures[one] for one in self.pictures}
        self.typed = self.typed.replace(f"[{old}]", f"[{new}]")

    def shelved(self) -> Shelved:
        """Its text is a saved deck too, with the fields that only a draft has."""
        whole = saved(Listing({}, self.name, [self.languages.get(n, "") for n in range(4)]))
        digest, title = "", self.name
        with suppress(ValueError):
            deck = self.deck
            whole, digest, title = saved(deck), deck.digest, title_of(deck)
        own = {"pictures": self.pictures, "id": self.id, "typed": self.typed, "struck": self.struck}
        return Shelved(id=self.id, name=title, digest=digest, text=as_json(whole | own))


def _quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""')) if re.search('[,;|"]', cell) else cell


def _caption(typed: str) -> str:
    return read_face(tidy(re.sub(r'[][,;|"_]', " ", typed))[: LONGEST_FACE - 4])
