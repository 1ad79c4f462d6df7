"""The Python side of the site's Web Worker. web/site/worker.js calls it, and gets JSON."""

import json
import os
import sys
import traceback
from types import SimpleNamespace
from typing import Any

from gofish.hosts.site.cells import Cells, Output, as_json, with_page_links
from gofish.i18n.language import speak
from gofish.screens.screen import Screen

if sys.platform == "emscripten":  # Here a screen needs no widget around it.
    sys.modules["gofish.widgets"] = SimpleNamespace(ScreenWidget=lambda screen: screen)
    import gofish.course  # noqa: F401


def begin(language: str, catalogues: str) -> None:
    """The worker speaks one language, whose catalogue it has put in a folder."""
    os.environ["GOFISH_LANGUAGES"] = catalogues
    speak(language)


class Page:
    """The page that is open. Each output is named after its cell, as in the page's HTML."""

    def __init__(self) -> None:
        self.cells = Cells()
        self._screens: dict[str, tuple[Screen, dict[str, str]]] = {}

    def run(self, cell: str, code: str) -> str:
        """`{outputs}`, each with its `name` and its `html` or `state`; or `{error, lacks}`."""
        try:
            shown = self.cells.run(code, f"<cell {cell}>")
        except BaseException as error:
            words = "".join(traceback.format_exception_only(error)).strip()
            return json.dumps(
                {
                    "outputs": [],
                    "error": words,
                    "lacks": isinstance(error, ImportError | ValueError),
                }
            )
        return json.dumps({"outputs": self.named(cell, shown)})

    def named(self, cell: str, shown: list[Output]) -> list[dict[str, Any]]:
        """A cell's outputs for the page. Its screens can now be chosen from."""
        outputs: list[dict[str, Any]] = []
        for number, output in enumerate(shown, 1):
            name = cell if number == 1 else f"{cell}.{number}"
            if isinstance(output, Screen):
                self._screens[name] = output, as_json(output)
                outputs.append({"name": name, "state": self._screens[name][1]})
            else:
                outputs.append({"name": name, "html": with_page_links(output)})
        return outputs

    def choose(self, name: str, chosen: str) -> str:
        """The keys of a screen's state that a choice has changed."""
        screen, sent = self._screens[name]
        screen.choose(json.loads(chosen))
        changed = {key: text for key, text in as_json(screen).items() if text != sent[key]}
        sent |= changed
        return json.dumps(changed)
