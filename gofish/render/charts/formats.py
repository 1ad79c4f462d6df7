"""A drawing as the bytes of an SVG, PNG or PDF file."""

from io import BytesIO

SUFFIXES = (".png", ".svg", ".pdf")
_ZOOM, _PIXELS_AN_INCH = 4, 96  # so a printed chart has 384 dots an inch


def convert(svg: str, suffix: str) -> bytes:
    """A PNG is lettered in this computer's fonts, and a PDF is one page that holds that picture."""
    if suffix == ".svg":
        return svg.encode()
    from PIL import Image
    from resvg_py import svg_to_bytes

    png = svg_to_bytes(svg, zoom=_ZOOM)
    if suffix == ".png":
        return png
    picture, pdf = Image.open(BytesIO(png)).convert("RGB"), BytesIO()
    picture.save(pdf, "PDF", resolution=_ZOOM * _PIXELS_AN_INCH, quality=95)
    return pdf.getvalue()


def can_draw_text(font: str) -> bool:
    """On a computer that has no such font, resvg leaves the words out and says nothing."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" style="font:{}">{}</svg>'
    blank, lettered = (svg.format(font, inside) for inside in ("", '<text y="9">A</text>'))
    return convert(blank, ".png") != convert(lettered, ".png")
