"""Go Fish as ipywidgets. Importing this loads the widget libraries."""

from gofish.hosts.jupyter.cards import Cards, Picture, Still
from gofish.hosts.jupyter.widget import ScreenWidget
from gofish.screens.screen import Screen

__all__ = ["Cards", "Picture", "ScreenWidget", "Still", "widget_for"]


def widget_for(screen: Screen) -> ScreenWidget:
    if match := getattr(screen.table, "match", None):
        from gofish.hosts.jupyter.table import Table  # A lesson need not load whole games.

        return Table(screen, match)
    return ScreenWidget(screen)
