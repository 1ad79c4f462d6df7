"""The people who share a device: adding one, naming each, and taking one out."""

from collections.abc import Callable
from functools import partial

from gofish.i18n import say
from gofish.matches.setup import Setup
from gofish.render.html import Markup, tag
from gofish.screens.panel import Panel

Box = Callable[[str, str, str, Callable[[str], object]], Markup]  # as `Panel.field`


def people_boxes(panel: Panel, box: Box, setup: Setup, choose: Callable[[Setup], None]) -> Markup:
    """A name box for each person, once there are several."""
    people = setup.people

    def rename(place: int, typed: str) -> None:
        choose(setup.renamed(people[place], typed))

    def remove(name: str) -> None:
        choose(setup.without(name))

    def row(place: int, name: str) -> Markup:
        id = f"name{place + 1}" if place else "name"
        label = say("Person {number}", number=place + 1)
        leave = panel.button(
            f"leave-{place}",
            say("Take out"),
            partial(remove, name),
            aria_label=say("Take {name} out", name=name),
        )
        return tag("div", box(id, label, name, partial(rename, place)), leave, class_="named")

    rows = [row(place, name) for place, name in enumerate(people)]
    return tag("div", rows, class_="people", data_key="names")
