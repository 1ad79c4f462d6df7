"""The one script and the one style sheet that draw every screen, on any host."""

import json
from importlib.resources import files

from gofish.i18n.language import language
from gofish.i18n.scripts import english_names, script_words
from gofish.render.art.cards import BACK, FACES, INKS, PIPS
from gofish.render.art.portraits import PORTRAITS

_WEB = files("gofish") / "web"
_STYLES = (
    "table/table",
    "table/felt",
    "table/middle",
    "table/seating",
    "table/replay",
    "table/teacher-tools",
    "table/cover",
    "table/game",
    "panel/panel",
    "settings/settings",
    "speech/speaker",
    "panel/opponents",
    "panel/lesson",
    "panel/odds",
    "panel/plain",
    "decks/decks",
)
_ART = {"faces": FACES, "pips": PIPS, "inks": INKS, "back": BACK, "portraits": PORTRAITS}


def script() -> str:
    """web/screen.js as one module, with the drawings and names that it needs."""
    given = f"const ART = {json.dumps(_ART)}, NAMES = {json.dumps(english_names())};"
    return f"{given}\n{(_WEB / 'screen.min.js').read_text('utf-8')}"


def script_with_words() -> str:
    """For a host whose page has no words of ours, such as JupyterLab."""
    words = script_words()
    given = json.dumps(words and {**words, "language": language()})
    return f"globalThis.gofishWords = {given};\n{script()}"


def loader() -> str:
    return (_WEB / "widget-loader.js").read_text("utf-8")


def styles() -> str:
    """The table's styles and the panels'."""
    return "\n".join((_WEB / f"{name}.css").read_text("utf-8") for name in _STYLES)
