"""A face for every seat: the six characters, the computer, and a fish for anyone else."""

from gofish.render.art.cards import FISH


def _shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def _line(path: str, colour: str = "#2a2230", width: float = 1.6) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _portrait(sky: str, inside: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" stroke-linecap="round" '
        f'stroke-linejoin="round"><clipPath id="c">{_disc(32, 32, 32, sky)}</clipPath>'
        f'<g clip-path="url(#c)">{_disc(32, 32, 32, sky)}{inside}</g></svg>'
    )


def _moods(blank: str, ink: str, y: int) -> str:
    """Mouths that are drawn over the usual one. web/table/cards.js shows one by its name."""
    laugh = _shape(f"M26 {y - 3}h12c0 9-12 9-12 0z", ink)
    star = "l1.6 3.4 3.4 1.6-3.4 1.6-1.6 3.4-1.6-3.4-3.4-1.6 3.4-1.6z"
    moods = {
        "glad": laugh,
        "glum": _line(f"M27 {y + 2}q5-5 10 0", ink, 2),
        "proud": laugh + _shape(f"M9 22{star}M55 22{star}M53 40{star}M11 40{star}", "#e8912d"),
    }
    return "".join(f'<g id="{mood}" display="none">{blank}{moods[mood]}</g>' for mood in moods)


def _person(sky: str, skin: str, shirt: str, behind: str, in_front: str) -> str:
    return _portrait(
        sky,
        behind
        + _shape("M8 66c1-17 47-17 48 0z", shirt)
        + _shape("M27 44h10v10q-5 5-10 0z", skin)
        + _disc(17, 34, 3.5, skin)
        + _disc(47, 34, 3.5, skin)
        + f'<ellipse cx="32" cy="32" rx="15" ry="17" fill="{skin}"/>'
        + _line("M26 32v1.5M38 32v1.5", width=3.2)
        + in_front
        + _moods(f'<ellipse cx="32" cy="42.5" rx="8" ry="4.6" fill="{skin}"/>', "#2a2230", 42),
    )


_SMILE = _line("M27 41q5 4.5 10 0")
_GRIN = _shape("M25.5 39.5h13c-1 8-12 8-13 0z", "#fff")
_GLASSES = "M21 33a5 5 0 1 0 10 0 5 5 0 1 0-10 0M33 33a5 5 0 1 0 10 0 5 5 0 1 0-10 0M31 32h2"

PORTRAITS = {
    "Alan": _person(
        "#ffe29a", "#f6c9a0", "#2f8f5b", "",
        _shape("M16 31C11 14 22 13 24 12l2-5 4 4 5-6 2 6 7-2-1 5c6 3 8 9 5 17"
               "l-4-8-5 2-4-4-6 4-4-3z", "#d8641e")
        + _GRIN + _line("M21 38h.1M23.5 37h.1M43 38h.1M40.5 37h.1", "#c7794a"),
    ),
    "Betty": _person(
        "#ffc9d6", "#a86b45", "#7a4cc2", _disc(14, 17, 9, "#2a1b17") + _disc(50, 17, 9, "#2a1b17"),
        _shape("M16 32C13 6 51 6 48 32Q44 22 32 20 20 22 16 32z", "#2a1b17")
        + _line("M17 21l5-6M47 21l-5-6", "#f2c14e", 3) + _GRIN,
    ),
    "Charlie": _person(
        "#bfe6ff", "#ecc094", "#f08a24", _shape("M15 22h34v12H15z", "#3b2a20"),
        _shape("M16 25c0-20 32-20 32 0z", "#d1323f") + _shape("M15 23h38q6 1 6 5H15z", "#9e1f2b")
        + _disc(32, 17, 3, "#fff") + _line("M27 42q7 3 11-2"),
    ),
    "Danielle": _person(
        "#d9d0ff", "#f3d2b0", "#1f7a8c", _shape("M12 50C6-4 58-4 52 50z", "#1d1b2b"),
        _shape("M16 27c0-20 32-20 32 0l-3-2H19z", "#1d1b2b") + _line(_GLASSES, "#c8202f") + _SMILE,
    ),
    "Eddie": _person(
        "#c5f0c8", "#8a5634", "#1f5f9e", "",
        _shape("M16 29C11 2 53 2 48 29l-3-7H19z", "#1c1412") + _line("M17.5 23.5h29", "#f2c14e", 4)
        + _line("M23 28.5l5 1M41 28.5l-5 1") + _GRIN,
    ),
    "Felicity": _person(
        "#b8efe8", "#f7d7bd", "#b0356f", _disc(32, 10, 8, "#c9ccd6") + _disc(32, 28, 19, "#c9ccd6"),
        _shape("M16 32C13 7 51 7 48 32 40 29 36 24 34 20q-6 9-18 12z", "#dfe2ea")
        + _disc(16.5, 39, 2, "#fff") + _disc(47.5, 39, 2, "#fff")
        + _disc(23, 38.5, 2.6, "#f2a9a0") + _disc(41, 38.5, 2.6, "#f2a9a0") + _SMILE,
    ),
    "Computer": _portrait(
        "#cfe0f2",
        _line("M32 18V9", "#51627a", 2.5) + _disc(32, 8, 3.5, "#d1323f")
        + _shape("M14 66c0-16 36-16 36 0zM28 46h8v10h-8zM8 27h48v12H8z", "#51627a")
        + '<rect x="12" y="16" width="40" height="33" rx="9" fill="#8497b0"/>'
        + '<rect x="16" y="20" width="32" height="25" rx="6" fill="#17263d"/>'
        + _line("M25 28v3M39 28v3", "#7df0d2", 4.5) + _line("M26 38q6 4 12 0", "#7df0d2", 2.2)
        + _moods(_shape("M23 35h18v9H23z", "#17263d"), "#7df0d2", 38),
    ),
    "": _portrait(
        "#1f5f9e",
        f'<g transform="translate(33 35) scale(1.1)">{FISH}</g>'
        + _disc(14, 21, 2.2, "#9cc8ee") + _disc(20, 13, 3, "#9cc8ee"),
    ),
}  # fmt: skip
