"""What a code cell displays, as HTML, where that can be made with no script."""

from collections.abc import Mapping
from html import escape
from typing import Any

from gofish.pages.maths import typeset
from gofish.pages.notebooks import Page
from gofish.pages.pictures import with_pictures
from gofish.pages.prose import blocks


def displayed_html(data: Mapping[str, Any], page: Page) -> str | None:
    """`data` is by MIME type, and the types are preferred in JupyterLab's order."""
    if "text/html" in data:
        return with_pictures(data["text/html"], page.folder, page.within, {})
    if "text/markdown" in data:
        parts = blocks(data["text/markdown"], page.folder, within=page.within)
        return f'<div class="prose">{"".join(part.html for part in parts)}</div>'
    if "text/latex" in data:
        return f'<div class="prose"><p>{typeset(escape(data["text/latex"]))}</p></div>'
    return None
