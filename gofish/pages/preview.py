"""The picture that a chat or a feed shows beside a link. No page loads it."""

import io
from functools import cache

from gofish.engine.cards import Card
from gofish.render.art.cards import FISH, card_url

PREVIEW = "preview.png"  # its address, from the top of the app or the site
WIDTH, HEIGHT = 1200, 630


@cache
def preview_picture() -> bytes:
    """A book of sevens and the fish, as a PNG. It has no words, so it suits every language."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    fan = "".join(
        f'<image href="{card_url(Card("7", suit))}" x="300" y="120" width="260" height="364" '
        f'transform="rotate({14 * place - 21} 430 760)"/>'
        for place, suit in enumerate("SHCD")
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<rect width="100%" height="100%" fill="#14583f"/>{fan}'
        f'<g transform="translate(985 315) scale(7.5)">{FISH}</g></svg>'
    )
    drawn = Image.open(io.BytesIO(bytes(svg_to_bytes(svg_string=svg)))).convert("RGB")
    small = io.BytesIO()
    drawn.quantize(32, Image.Quantize.FASTOCTREE).save(small, "PNG", optimize=True)
    return small.getvalue()
