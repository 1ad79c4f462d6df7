"""A table and its panels, kept in step."""

from ipywidgets import Box

from gofish.widgets.base import Widget


class Together(Box):  # type: ignore[misc]
    """Widgets that show one thing. A choice in any of them redraws them all."""

    def __init__(self, *parts: Widget, side_by_side: bool = False) -> None:
        classes = ["gofish-together", "gofish-lesson"] if side_by_side else ["gofish-together"]
        super().__init__(parts, _dom_classes=classes)
        for part in parts:
            part.after_choice = self._redraw

    def _redraw(self) -> None:
        # The table goes first, so that the page knows to hold back words that would give it away.
        for part in sorted(self.children, key=lambda part: not part.leads):
            part.redraw()

    def __repr__(self) -> str:
        return "<A Go Fish table: run this cell to see it>"
