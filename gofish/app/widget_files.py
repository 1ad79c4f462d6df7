"""The widgets' scripts and styles as files that a browser fetches, and compiles, just once.

In JupyterLab every table carries its own copy, which comes to 400 kB for a lesson.
"""

from typing import Any

from gofish.widgets.panel import Panel
from gofish.widgets.table import Table

WIDGETS: dict[str, Any] = {"table": Table, "panel": Panel}


def widget_files() -> dict[str, str]:
    """For the server: the text of each file, by name."""
    scripts = {f"{name}.js": widget._esm for name, widget in WIDGETS.items()}
    return {**scripts, "widgets.css": "\n".join(widget._css for widget in WIDGETS.values())}


def use_widget_files() -> None:
    """For a kernel: have the widgets use what the page has loaded."""
    for name, widget in WIDGETS.items():
        widget._esm = f"export default (await window.gofishWidgets.{name}).default;"
        widget._css = ""
