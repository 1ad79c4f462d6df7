"""Keeps a learner's work in JupyterLab's folder, so that it outlasts any kernel, port or browser.

web/work/lab.js is the other end. The file holds the keys that a browser's storage would.
"""

import json
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from nbformat import NotebookNode
from tornado import web

from gofish.files import write_whole
from gofish.i18n.language import ENGLISH, speaking
from gofish.i18n.scripts import script_words
from gofish.pages.html import GAMES
from gofish.pages.names import PLAY, REFEREE, START
from gofish.pages.notebooks import MORE_PRACTICE, Page, UnreadablePage, calls, pages_in

FILE, VERSION = ".gofish-work.json", 1
MOST_BYTES = 20_000_000
_ACTIVITIES = ("predict", "puzzle", "tutorial", "referee", "explore", *GAMES)


def read_work(file: Path) -> dict[str, str]:
    """A file that can't be used is set aside under another name, and never written over."""
    try:
        content = file.read_bytes()
    except FileNotFoundError:
        return {}
    with suppress(ValueError, RecursionError):
        match json.loads(content):
            case {"version": version, "keys": dict(keys)} if version == VERSION:
                return keys
    names = (file.with_name(f"gofish-work-unread-{number}.json") for number in count(1))
    file.rename(next(name for name in names if not name.exists()))
    return {}


def change_work(file: Path, changes: dict[str, str | None]) -> None:
    """Only the keys that a page has changed, so that two pages don't undo each other's work."""
    keys = {key: text for key, text in (read_work(file) | changes).items() if text is not None}
    content = json.dumps({"version": VERSION, "keys": keys}).encode()
    if len(content) > MOST_BYTES:
        raise OSError("too large")
    write_whole(file, content, overwrite=True, mode=0o600)


class WorkHandler(APIHandler):
    """`/gofish/work`."""

    @property
    def _root(self) -> Path:
        return Path(self.contents_manager.root_dir)

    @web.authenticated
    @authorized(action="read", resource="contents")  # type: ignore[untyped-decorator]
    def get(self) -> None:
        code = ENGLISH
        with suppress(UnreadablePage, OSError):
            code = Page(self._root, START).own_language
        with speaking(code):
            words = script_words()
        keys = read_work(self._root / FILE)
        self.finish(json.dumps({"keys": keys, "words": words and {**words, "language": code}}))

    @web.authenticated
    @authorized(action="write", resource="contents")  # type: ignore[untyped-decorator]
    def post(self) -> None:
        try:
            change_work(self._root / FILE, self.get_json_body() or {})
        except OSError:
            raise web.HTTPError(507) from None
        self.finish("{}")


def lessons_in(folder: Path) -> list[dict[str, object]]:
    """Each page that has activities, and the cells that its tick needs."""
    lessons: list[dict[str, object]] = []
    for path, page in pages_in(folder).items():
        with suppress(UnreadablePage, OSError), speaking(page.own_language):
            kinds = GAMES if path == PLAY else _ACTIVITIES
            if core := [cell.id for cell in _core(page) if calls(cell, *kinds)]:
                label = (
                    page.label if path in (PLAY, REFEREE) else f"{page.mark} {page.label}".strip()
                )
                is_listed = page.number is not None and path != START
                lessons.append({"path": path, "label": label, "core": core, "isListed": is_listed})
    return lessons


def _core(page: Page) -> list[NotebookNode]:
    return list(
        takewhile(lambda cell: MORE_PRACTICE not in cell.metadata.tags, page.notebook.cells)
    )
