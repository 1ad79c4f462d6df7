"""A row of cards as one small drawing, with just each card's index and one pip."""

from collections.abc import Sequence

from gofish.render.art.cards import INDICES, INKS, PIPS, SEA

WIDTH, HEIGHT = 36, 58
_STEP, _BACK_STEP = 39, 9
_STROKE = 'fill="none" stroke="currentColor" stroke-width="3"'


def row_of(codes: Sequence[str]) -> tuple[str, int]:
    """The SVG, and its width. A code is "7S", or "" for a card that lies face down."""
    faces = [code for code in codes if code]
    parts = [f'<path id="{s}" d="{PIPS[s]}"/>' for s in sorted({code[-1] for code in faces})]
    parts += [
        f'<path id="r{rank}" d="{INDICES[rank]}" {_STROKE}/>'
        for rank in sorted({code[:-1] for code in faces})
    ]
    size = f'width="{WIDTH - 2}" height="{HEIGHT - 2}"'
    parts.append(f'<rect id="c" x="1" y="1" {size} rx="4" stroke="#5d6470"/>')
    cards, x = [], 0
    for code in codes:
        ink = INKS.get(code[-1:])
        cards.append(
            f'<g transform="translate({x})" color="{ink}"><use href="#c" fill="#fff"/>'
            f'<use href="#r{code[:-1]}" x="11" y="6"/>'
            f'<use href="#{code[-1]}" x="18" y="43" fill="{ink}"/></g>'
            if code
            else f'<use href="#c" x="{x}" fill="{SEA}"/>'
        )
        x += _STEP if code else _BACK_STEP
    width = x + WIDTH - (_STEP if codes[-1] else _BACK_STEP)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" '
        f'stroke-linecap="round" stroke-linejoin="round"><defs>{"".join(parts)}</defs>'
        f"{''.join(cards)}</svg>"
    ), width
