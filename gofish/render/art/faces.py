"""A card of another deck, as SVG. No font is known here, so each letter's width is a safe guess."""

import re
import unicodedata
from html import escape

from gofish.engine.faces import Pictured

WIDTH, HEIGHT = 88, 124  # that a face may fill, on a card of 100 by 140
LARGEST, SMALLEST_WHOLE = 46, 15  # A word is broken only if it would be smaller than this.
_LEADING = 1.2
_NARROW = 0.84  # how far an alphabet whose widths we know is squeezed, for larger type
_FONT = "font-family='Andika,Arial,Liberation Sans,sans-serif' font-weight='700' fill='#1b2436'"
_FRACTION = re.compile(r"(?:(\d{1,3}) )?(-?\d{1,4})/(\d{1,4})", re.ASCII)
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ijlI.,'/", 0.3), ("ftr!:;()[]-", 0.39), ("0123456789acekszvxy$", 0.57),
        ("bdghnopquFLTZ+=<>?", 0.62), ("mwMW%@&", 0.98),
    )
    for letter in letters
}  # fmt: skip


def face_drawing(face: str) -> str:
    """What goes inside a card's border."""
    if isinstance(face, Pictured):
        return f"<image href='{face.picture}' x='6' y='8' width='{WIDTH}' height='{HEIGHT}'/>"
    if parts := _FRACTION.fullmatch(face):
        return _fraction(*parts.groups(""))
    size, lines = fitted(face or " ")
    top = 70 - size * _LEADING * (len(lines) - 1) / 2
    return "".join(
        _text(line, 50, top + n * size * _LEADING, size, _squeeze(face))
        for n, line in enumerate(lines)
    )


def fitted(face: str) -> tuple[int, list[str]]:
    """The largest size of type at which a face fits, and its lines."""
    words = [_letters(word) for word in face.split()]
    is_a_sign = [*map(len, words)] == [1]
    for size in range(64 if is_a_sign else LARGEST, 0, -1):
        room = WIDTH / size / _squeeze(face)
        if size >= SMALLEST_WHOLE and any(sum(map(_width, word)) > room for word in words):
            continue
        lines = _wrapped(words, room)
        if len(lines) * size * _LEADING <= HEIGHT:
            break
    return size, lines


def _is_known(text: str) -> bool:
    return max(text) < "\u0530"  # Latin, Greek and Cyrillic


def _squeeze(face: str) -> float:
    return _NARROW if len(face) > 5 and _is_known(face) else 1


def _wrapped(words: list[list[str]], room: float) -> list[str]:
    lines: list[list[str]] = []
    for word in words:
        if lines and sum(map(_width, [*lines[-1], " ", *word])) <= room:
            lines[-1] += " ", *word
            continue
        whole = sum(map(_width, word))
        even = min(room, whole / -(-whole // room) + 0.5)  # so that no letter is left alone
        lines.append([])
        for letter in word:
            if lines[-1] and sum(map(_width, [*lines[-1], letter])) > even:
                lines.append([])
            lines[-1].append(letter)
    return ["".join(line) for line in lines]


def _letters(word: str) -> list[str]:
    """An accent, a skin tone or the rest of a flag stays with what it follows."""
    letters: list[str] = []
    for sign in word:
        last = letters[-1] if letters else ""
        is_flag = all("\U0001f1e6" <= one <= "\U0001f1ff" for one in last + sign) and len(last) == 1
        joins = unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf") or last[-1:] == "\u200d"
        if last and (joins or is_flag or "\U0001f3fb" <= sign <= "\U0001f3ff"):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _width(letter: str) -> float:
    base = unicodedata.normalize("NFD", letter)[0]
    if unicodedata.category(base) == "So" or "\ufe0f" in letter:
        return 1.3
    if unicodedata.east_asian_width(base) in "WF":
        return 1.05
    spacing = sum(unicodedata.category(sign) == "Mc" for sign in letter)
    return _WIDTHS.get(base, 0.79 if base < "\u0700" else 1.0) + spacing / 2


def _fraction(whole: str, over: str, under: str) -> str:
    digits = max(len(over), len(under))
    size = min(LARGEST, int(WIDTH / (0.6 * (digits + len(whole)) + 0.4)))
    bar, before = size * (0.6 * digits + 0.3), size * (0.6 * len(whole) + 0.1) * bool(whole)
    x = 50 + before / 2
    return (
        _text(whole, 50 - bar / 2, 70, size)
        + _text(over, x, 70 - size * 0.6, size)
        + f"<path d='M{x - bar / 2:.1f} 70h{bar:.1f}' stroke='#1b2436' stroke-width='3.5'/>"
        + _text(under, x, 70 + size * 0.62, size)
    )


def _text(words: str, x: float, middle: float, size: int, squeeze: float = 1) -> str:
    place = f"x='{x:.1f}' y='{middle + size * 0.35:.1f}' font-size='{size}' text-anchor='middle'"
    style = "style='unicode-bidi:plaintext'"
    if len(words) > 1 and _is_known(words):  # so that it fits in any font
        length = size * squeeze * sum(map(_width, _letters(words)))
        style += f" textLength='{length:.1f}' lengthAdjust='spacingAndGlyphs'"
    return words and f"<text {place} {_FONT} {style}>{escape(words)}</text>"
