"""The site's host, which runs in a Web Worker. web/site/worker.js calls it, and gets JSON."""

import gc
import json
import os
import sys
import traceback
from importlib import import_module
from typing import Any

from gofish.course import install_host
from gofish.hosts.site.ipython import ipython_modules
from gofish.hosts.site.links import site_keys, with_page_links
from gofish.i18n.language import speak
from gofish.screens.connection import Connection
from gofish.screens.outputs import Output, PageCells
from gofish.screens.screen import Screen


def begin(language: str, catalogues: str) -> None:
    """The worker speaks one language, whose catalogue it has put in a folder."""
    os.environ["GOFISH_LANGUAGES"] = catalogues
    speak(language)
    if sys.platform == "emscripten":
        sys.modules.update(ipython_modules())
    gc.freeze()
    gc.enable()
    install_host(lambda screen: screen)  # It gets its connection when a cell shows it.


def join_packages(archive: str) -> None:
    """An archive that is fetched later may hold more of a package that is already there."""
    for name in ("gofish", "encodings", "importlib", "urllib"):
        import_module(name).__path__.append(f"{archive}/{name}")


class Page:
    """The page that is open. Each output is named after its cell, as in the page's HTML."""

    def __init__(self) -> None:
        self.cells = PageCells()
        self._connections: dict[str, Connection] = {}

    def run(self, cell: str, code: str) -> str:
        """`{outputs}`, each with its `name` and its `html` or `state`; or `{error, lacks}`."""
        try:
            shown = self.cells.run(code, f"<cell {cell}>")
        except BaseException as error:
            words = "".join(traceback.format_exception_only(error)).strip()
            lacks = isinstance(error, ImportError | ValueError)
            return json.dumps({"outputs": [], "error": words, "lacks": lacks})
        return json.dumps({"outputs": self.named(cell, shown)})

    def named(self, cell: str, shown: list[Output]) -> list[dict[str, Any]]:
        """A cell's outputs for the page. Its screens can now be chosen from."""
        outputs: list[dict[str, Any]] = []
        for number, output in enumerate(shown, 1):
            name = cell if number == 1 else f"{cell}.{number}"
            if isinstance(output, Screen):
                connection = self._connections[name] = Connection(output)
                outputs.append({"name": name, "state": site_keys(connection.changes())})
            else:
                outputs.append({"name": name, "html": with_page_links(output)})
        return outputs

    def choose(self, name: str, chosen: str) -> str:
        """The keys of a screen's state that a choice has changed."""
        return json.dumps(site_keys(self._connections[name].answer(json.loads(chosen))))
