"""A deck as a file or a link, and the built-in decks. docs/decks.md gives the format."""

import base64
import json
import os
import pkgutil
import re
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from gofish.engine.deck_lists import Listing, read_listing, refuse_date
from gofish.engine.decks import STANDARD, Deck
from gofish.files import as_text
from gofish.i18n import N_, say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import listed
from gofish.i18n.text import quoted
from gofish.rows import rows_in

KIND, VERSION = "gofish-deck", 1
MOST_BYTES = 1_000_000
BUILT_IN = {
    "fractions": N_("Fractions"),
    "make-ten": N_("Make ten"),
    "sight-words": N_("Sight words"),
    "english-spanish": N_("English and Spanish"),
    "animals": N_("Animals"),
}

_LINK = re.compile(r"#deck=(\d{1,4})\.([\w-]*)", re.ASCII)
_DAMAGED = N_("This deck is damaged, or a part of it is missing.")
_NEWER = N_("This deck was made by a newer Go Fish. Update this one.")
TOO_LARGE = N_("That is too large for a deck: over 1 MB.")

Saved = dict[str, Any]


def built_in(name: str) -> Deck:
    if (key := re.sub("[ _]", "-", str(name).strip().lower())) not in BUILT_IN:
        words = N_("{typed} is not a built-in deck. Try {choices}.")
        raise ValueError(say(words, typed=quoted(name), choices=listed(BUILT_IN, "or")))
    return _built_in(key)


@cache
def _built_in(name: str) -> Deck:
    return deck_in((pkgutil.get_data("gofish.engine", f"built_in/{name}.json") or b"").decode())


def built_in_name(deck: Deck) -> str:
    """Or nothing, for somebody's own."""
    return next((name for name in BUILT_IN if _built_in(name) is deck), "")


def title_of(deck: Deck) -> str:
    """One with no name goes by its first few families'."""
    if deck is STANDARD:
        return say("Playing cards")
    name = built_in_name(deck)
    return say(BUILT_IN[name]) if name else deck.name or ", ".join(deck.ranks[:3])[:40] + "…"


def deck_key(deck: Deck) -> str:
    """What a link or a kept place knows a deck by."""
    return f"{built_in_name(deck)}.{deck.digest}".lstrip(".")


def deck_of(key: str, known: Mapping[str, Deck]) -> Deck:
    """A built-in one's name is enough. Any other must be `known`, by its digest."""
    name, _, digest = key.partition(".")
    if re.fullmatch("[0-9a-f]{12}", name):
        if name not in known:
            raise ValueError(say("Its deck is not on this device."))
        return known[name]
    if digest not in ("", built_in(name).digest):
        raise ValueError(say("Its deck has changed."))
    return built_in(name)


# Writing


def saved(deck: Deck | Listing) -> Saved:
    rows, name, languages, pictures = Listing.of(deck) if isinstance(deck, Deck) else deck
    about = {"kind": KIND, "version": VERSION, "name": name, "languages": [*languages]}
    return {**about, "rows": [*rows.values()], "pictures": {**pictures}}


def as_json(deck: Saved) -> str:
    return json.dumps(deck, ensure_ascii=False, separators=(",", ":"))


def link_to(deck: Deck) -> str:
    """What follows a page's address. A deck of somebody's own pictures has none."""
    if name := built_in_name(deck):
        return f"#deck={name}"
    if (whole := saved(deck))["pictures"]:
        return ""
    fields = json.dumps([whole[key] for key in ("name", "languages", "rows")], ensure_ascii=False)
    packed = base64.urlsafe_b64encode(zlib.compress(fields.encode(), 9))
    return f"#deck={VERSION}.{packed.decode().rstrip('=')}"


# Reading


def read_path(path: str | os.PathLike[str]) -> Deck:
    with open(os.path.expanduser(path), "rb") as file:
        content = file.read(MOST_BYTES + 1)
    return deck_in_file(os.path.basename(path), content)


def deck_in_file(name: str, content: bytes) -> Deck:
    if named := re.fullmatch(rb"\s*\S*#deck=([a-z][a-z-]*)\s*", content[:1000]):
        return built_in(named[1].decode())
    return listing_in_file(name, content).deck()


def listing_in_file(name: str, content: bytes) -> Listing:
    """Its rows, which may not be a deck yet. It may hold just a link."""
    if len(content) > MOST_BYTES:
        raise ValueError(say(TOO_LARGE))
    text = "" if content.startswith(b"PK\3\4") else as_text(content).strip()
    if _LINK.search(text) or re.match(r'{\s*"', text):
        return listing_in(text)
    try:
        rows = rows_in(content, lambda cell: refuse_date(cell.coordinate, cell.value))
    except ValueError as error:
        raise ValueError(capital(str(error))) from None
    listing = read_listing(rows)
    stem = " ".join(re.sub(r"\.\w+$|[\W_]", " ", name).split())[:60]
    return listing._replace(title=listing.title or stem)


def deck_in(text: str) -> Deck:
    """From a saved deck or a link."""
    if named := re.fullmatch(r"#deck=([A-Za-z][\w-]*)", text):
        return built_in(named[1])
    return listing_in(text).deck()


def listing_in(text: str) -> Listing:
    try:
        link = None if text.startswith("{") else _LINK.search(text)
        fields = _unpacked(link) if link else json.loads(text)
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise ValueError(say(_DAMAGED)) from None
    match fields:
        case {"kind": str(kind), "version": int(version)} if kind == KIND and version > VERSION:
            raise ValueError(say(_NEWER))
        case {"name": str(name), "languages": [*codes], "rows": [*rows], "pictures": dict(shown)}:
            if fields.get("kind") == KIND and all(
                map(_is_texts, [codes, [*shown.values()], *rows])
            ):
                codes = [code if re.fullmatch("[a-z]{2,3}", code) else "" for code in codes[:4]]
                return Listing(dict(enumerate(rows, 1)), name, codes, shown)
    raise ValueError(say(_DAMAGED))


def _unpacked(link: re.Match[str]) -> Saved:
    if int(link[1]) > VERSION:
        return {"kind": KIND, "version": int(link[1])}
    data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(link[2] + "=="), 100_000)
    name, languages, rows = json.loads(data)
    return saved(Listing(dict(enumerate(rows)), name, languages))


def _is_texts(fields: object) -> bool:
    return isinstance(fields, list) and all(isinstance(one, str) for one in fields)
