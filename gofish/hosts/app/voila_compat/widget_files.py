"""The screens' script and styles as files that a browser fetches, and compiles, just once.

In JupyterLab they come through the kernel.
"""

from gofish.screens.files import script, styles


def widget_files() -> dict[str, str]:
    """For the server: the text of each file, by name."""
    return {"screen.js": script(), "widgets.css": styles()}


def use_widget_files() -> None:
    """For a kernel: have the widgets use what the page has loaded."""
    from gofish.widgets import ScreenWidget

    ScreenWidget._esm = "export default (await window.gofishScreen).default;"
    ScreenWidget.is_in_app = True
