"""Go Fish as ipywidgets. Importing this loads the widget libraries."""

from gofish.hosts.jupyter.widget import ScreenWidget

__all__ = ["ScreenWidget"]
