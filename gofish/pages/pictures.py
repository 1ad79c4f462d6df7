"""A notebook's pictures, put inside its page: the app and the site serve no other file of it."""

import base64
import mimetypes
import os
import re
from collections.abc import Mapping
from html import escape, unescape
from pathlib import Path
from urllib.parse import unquote

from gofish.pages.notebooks import Page

Attachments = Mapping[str, Mapping[str, str]]  # by name, and then by type

_SOURCE = re.compile(
    r"""(?ix) (<(?:img|audio|video|source|iframe|script)
    (?:"[^"]*"|'[^']*'|[^>"'])*? \s src \s*=\s*)
    (?: "([^"]*)" | '([^']*)' | ([^\s>]+) )"""
)
mimetypes.add_type("image/webp", ".webp")  # which Python before 3.13 may not know


def sources_in(html: str) -> list[str]:
    """The address of each picture, sound, film, frame and script."""
    return [_address(found) for found in _SOURCE.finditer(html)]


def with_pictures(html: str, page: Page, attachments: Attachments) -> str:
    """A file is looked for in the notebook's own folder, and then in the course's."""

    def embedded(found: re.Match[str]) -> str:
        url = _address(found)
        if url.startswith("attachment:"):
            data = _attached(url.removeprefix("attachment:"), attachments)
        else:
            data = "" if url.startswith("data:") else _saved(url, page)
        return f'{found[1]}"{escape(data)}"' if data else found[0]

    return _SOURCE.sub(embedded, html)


def _address(found: re.Match[str]) -> str:
    return unescape(found[2] or found[3] or found[4] or "").strip()


def _attached(name: str, attachments: Attachments) -> str:
    """Some editors store a name with its %20s, and others with its spaces."""
    by_plain_name = {unquote(key): kinds for key, kinds in attachments.items()}
    for kind, data in (attachments.get(name) or by_plain_name.get(unquote(name), {})).items():
        is_text = data.lstrip().startswith("<")  # as a drawing may be
        return f"data:{kind};base64,{base64.b64encode(data.encode()).decode() if is_text else data}"
    return ""


def _saved(url: str, page: Page) -> str:
    name = unquote(re.split("[?#]", url)[0]).lstrip("/")
    for start in (page.file.parent, page.folder):
        file = Path(os.path.normpath(start / name))
        if file.is_relative_to(page.folder) and os.path.isfile(file):
            data = base64.b64encode(file.read_bytes()).decode()
            return f"data:{mimetypes.guess_type(name)[0]};base64,{data}"
    return ""
