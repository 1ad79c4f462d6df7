"""Links to notebooks, as the site needs them."""

import re

from gofish.screens.connection import Keys


def with_page_links(html: str) -> str:
    """A link to a notebook of the course becomes one to its page."""
    if ".ipynb" not in html:
        return html
    return re.sub(r'(href=\\?"(?![a-z]+:|//)[^"?#]*)\.ipynb(?=[?#"\\])', r"\1.html", html)


def site_keys(keys: Keys) -> Keys:
    """A screen's keys, with their links as the site needs them."""
    return {key: with_page_links(text) for key, text in keys.items()}
