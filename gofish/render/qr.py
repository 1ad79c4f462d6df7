"""A link as a QR code."""

from functools import lru_cache

import segno

LONGEST_QR = 2000  # characters


@lru_cache(maxsize=64)
def qr_url(link: str) -> str:
    """An image's `src`."""
    return segno.make(link, micro=False, error="m").svg_data_uri(scale=10, light="#fff")
