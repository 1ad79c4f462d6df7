"""The cards, drawn once for widgets, cell output and print.

A face is its rank's drawing with the suit's PIP and INK filled in. The table's JavaScript gets
these same parts, so it can draw any card without being told which cards exist in a game.
"""

from functools import cache, lru_cache

from gofish.engine.cards import RANKS, Card, Family
from gofish.engine.faces import looks
from gofish.render.art.faces import face_drawing
from gofish.render.html import svg_url

INKS = {"S": "#1b2436", "H": "#c8202f", "D": "#c8202f", "C": "#1b2436"}
PIPS = {  # each fills the square from -10 to 10
    "S": "M0-10.5C3-6 9.5-2.5 9.5 2.5c0 5-6 6.2-8.6 2.4Q1.3 8.5 4 10.5h-8"
    "q2.7-2 3.1-5.6C-3.5 8.7-9.5 7.5-9.5 2.5-9.5-2.5-3-6 0-10.5z",
    "H": "M0 10.5C-3 5.5-9.8 1-9.8-4.5c0-6.5 8-7.3 9.8-1 1.8-6.3 9.8-5.5 9.8 1C9.8 1 3 5.5 0 10.5z",
    "D": "M0-11Q3.6-5 8.5 0 3.6 5 0 11-3.6 5-8.5 0-3.6-5 0-11z",
    "C": "M-2.2-1.6a4.7 4.7 0 1 1 4.4 0A4.7 4.7 0 1 1 .9 4.3Q1.3 8.5 4 10.5"
    "h-8q2.7-2 3.1-6.2A4.7 4.7 0 1 1-2.2-1.6z",
}

# Strokes rather than a font, so that a card looks the same on every device.
INDICES = {
    "A": "M0 22 7 0l7 22M2.5 15.5h9",
    "2": "M1 5.5C1-1.5 13-2 13 6c0 6-12 9-12 16h12.5",
    "3": "M1.5 0H13L6 8.5c10-1 10 13.5.5 13.5-3 0-5-1.5-6-4",
    "4": "M10.5 22V0L0 15.5h14.5",
    "5": "M12.5 0h-10l-1 10c5-4 12-1.5 12 5 0 8-10.5 9-13 3.5",
    "6": "M11 .5C4-1 .7 6 .7 15a6.3 7 0 1 0 12.6 0A6.3 6.5 0 1 0 .7 15",
    "7": "M.5 0h13C9 7 6 13 5 22",
    "8": "M7 10A5.4 5 0 1 1 7 0a5.4 5 0 1 1 0 10 6.4 6 0 1 0 0 12 6.4 6 0 1 0 0-12",
    "9": "M3 21.5C10 23 13.3 16 13.3 7A6.3 7 0 1 0 .7 7a6.3 6.5 0 1 0 12.6 0",
    "10": "M-1.5 2 .8 0v22M6.5 5a4.5 5 0 0 1 9 0v12a4.5 5 0 0 1-9 0z",
    "J": "M6 0h6v16c0 8-11 8-11 0",
    "Q": "M.5 7a6.3 7 0 0 1 12.6 0v8A6.3 7 0 0 1 .5 15zM7.5 16l7 7",
    "K": "M1.5 0v22M13 0 1.5 13M6 8.5 13.5 22",
}
_SIDES = {4: (29, 111), 6: (29, 70, 111), 8: (29, 56, 84, 111)}
_LAYOUTS = {  # how many pips stand at the sides, and the heights of those in the middle
    "2": (0, (29, 111)), "3": (0, (29, 70, 111)), "4": (4, ()), "5": (4, (70,)), "6": (6, ()),
    "7": (6, (49,)), "8": (6, (49, 91)), "9": (8, (70,)), "10": (8, (42, 98)),
}  # fmt: skip

_GOLD, SEA = "#f2c14e", "#1f5f9e"


def _shape(path: str, fill: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{fill}"{more}/>'


def _pip(x: float, y: float, size: float = 1) -> str:
    turn = " rotate(180)" if y > 70 else ""
    return f'<use href="#p" transform="translate({x} {y}) scale({size}){turn}"/>'


def _head(skin: str) -> str:
    return (
        f'<ellipse cx="50" cy="40" rx="10" ry="11.5" fill="{skin}"/>'
        '<path d="M46 39v.8M54 39v.8" stroke-width="2.2"/>'
    )


_SMILE = _shape("M46.5 45q3.5 3 7 0", "none")
_ROBE = _shape("M27 70c0-13 9-19 23-19s23 6 23 19z", "currentColor")
_COURT = {
    "J": _ROBE
    + _shape("M44 52h12l-2 18h-8z", SEA)
    + _shape("M38 32c-3 9-2 15 3 16h18c5-1 6-7 3-16z", "#a5562b")
    + _shape("M39 52l5 7 6-5 6 5 5-7-11-3z", "#fff")
    + _head("#f6cfa6")
    + _SMILE
    + _shape("M55 27c1-8 8-12 15-11-1 7-6 11-15 11z", _GOLD)
    + _shape("M36 33c-2-13 26-14 28-2-9-1-19 0-28 2z", SEA),
    "Q": _shape("M39 30c-7 8-3 17-8 26h38c-5-9-1-18-8-26z", "#4a2c20")
    + _ROBE
    + _shape("M41 52q9 16 18 0l-9-4z", "#d9a273")
    + _shape("M38 53q12 22 24 0l3 1.5q-15 29-30 0z", _GOLD)
    + _head("#d9a273")
    + _SMILE
    + _shape("M39 38q8-2 11-8 3 6 11 8 1-11-11-11t-11 11z", "#4a2c20")
    + _shape("M40 30l-3-10 8 4 5-8 5 8 8-4-3 10q-10-3-20 0z", _GOLD)
    + '<circle cx="50" cy="24.5" r="1.8" fill="#2bb3a3"/>',
    "K": _ROBE
    + _shape("M35 54l9 16h12l9-16-15-3z", _GOLD)
    + _shape("M38 31c-4 8-3 14 1 18h22c4-4 5-10 1-18z", "#eee")
    + _head("#f0bf94")
    + _shape("M39.5 42c0 11 5 17 10.5 21 5.5-4 10.5-10 10.5-21Q55 46 50 43 45 46 39.5 42z", "#eee")
    + _shape("M47 48q3 2 6 0", "none")
    + _shape("M38 32l-2-15 7.5 7 6.5-8.5 6.5 8.5 7.5-7-2 15z", _GOLD)
    + '<circle cx="50" cy="27" r="2" fill="currentColor"/>',
}  # fmt: skip


def _card(inside: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" stroke-linecap="round" '
        'stroke-linejoin="round"><rect x=".8" y=".8" width="98.4" height="138.4" rx="8" '
        f'fill="#fffefa" stroke="#5d6470" stroke-width="1.6"/>{inside}</svg>'
    )


def _face(rank: str) -> str:
    half = (
        f'<path d="{INDICES[rank]}" transform="translate(6.5 8)" fill="none" '
        f'stroke="currentColor" stroke-width="3.6"/>{_pip(13.5, 43, 0.78)}'
    )
    if rank in _COURT:
        middle = (
            '<rect x="26" y="11" width="48" height="118" rx="4" fill="#e3f1f4" stroke="#9db4bd"/>'
        )
        half += f'<g stroke="#1b2436" stroke-width=".9">{_COURT[rank]}</g>'
    elif rank == "A":
        middle = _pip(50, 70, 2.4)
    else:
        sides, heights = _LAYOUTS[rank]
        places = [(x, y) for x in (35.5, 64.5) for y in _SIDES.get(sides, ())]
        places += [(50, y) for y in heights]
        middle = "".join(_pip(x, y, 0.84 if sides == 8 else 0.95) for x, y in places)
    return _card(
        '<g color="INK" fill="currentColor"><defs><path id="p" d="PIP"/></defs>'
        f'{middle}<g id="h">{half}</g><use href="#h" transform="rotate(180 50 70)"/></g>'
    )


FISH = (  # about 44 wide, centred on the origin
    _shape("M9 0l13-10q-4 10 0 20zM-7-9q6-9 13-4L4-6z", "#e8912d")
    + _shape("M-22 0C-14-14 4-14 14 0 4 14-14 14-22 0z", _GOLD)
    + _shape("M-8-7q4 7 0 14M0-4q3 4 0 8", "none", ' stroke="#c9781c" stroke-width="1.5"')
    + '<circle cx="-14" cy="-2" r="1.9" fill="#1b2436"/>'
)
FACES = {rank: _face(rank) for rank in RANKS}
BACK = _card(
    '<pattern id="w" width="14" height="14" x="1" patternUnits="userSpaceOnUse">'
    '<path d="M0 0a7 7 0 0 0 14 0M-7 7a7 7 0 0 0 14 0 7 7 0 0 0 14 0" fill="none" '
    'stroke="#6ea6d8" stroke-width="1.1"/></pattern>'
    f'<rect x="6" y="6" width="88" height="128" rx="5" fill="{SEA}"/>'
    '<rect x="6" y="6" width="88" height="128" rx="5" fill="url(#w)"/>'
    '<circle cx="50" cy="70" r="28" fill="#143d69" stroke="#fffefa" stroke-width="2.5"/>'
    f'<g transform="translate(50 70)">{FISH}</g>'
)


def card_url(card: Card | None) -> str:
    """The `src` of a card's picture, or of the back for `None`."""
    if card and isinstance(card.rank, Family):
        return face_url(card.rank.face(card.suit))
    return _playing_card_url(card)


def face_url(face: str) -> str:
    return _face_url(face, looks(face))


@lru_cache(maxsize=256)
def _face_url(face: str, _looks: object) -> str:
    return svg_url(_card(face_drawing(face)))


@cache
def _playing_card_url(card: Card | None) -> str:
    if card is None:
        return svg_url(BACK)
    return svg_url(FACES[card.rank].replace("PIP", PIPS[card.suit]).replace("INK", INKS[card.suit]))
