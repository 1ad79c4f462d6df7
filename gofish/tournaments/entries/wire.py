"""After its first turn, an entry is sent only what has changed in its view, which is quicker.

Each process is sent an event once, and from then on only its place among those that it has had.
"""

from gofish.engine.card_sets import CardSet
from gofish.engine.events import BookLaid, Event
from gofish.engine.views import View

Changes = tuple[CardSet, dict[str, int], int, list[Event | int]]
Places = dict[tuple[type, Event], int]  # Events of two kinds can be equal as tuples.


def changes(before: View, view: View, places: Places) -> Changes:
    """Between two of one seat's turns. New events are added to `places`."""
    events: list[Event | int] = []
    for event in view.events[len(before.events) :]:
        count = len(places)
        place = places.setdefault((type(event), event), count)
        events.append(event if place == count else place)
    return view._hand, view._hand_sizes, view._stock_size, events


def changed(before: View, changes: Changes, known: list[Event]) -> View:
    """A new view each time, so that a player can keep it. New events are added to `known`."""
    hand, sizes, stock, sent = changes
    known += [one for one in sent if not isinstance(one, int)]
    events = [known[one] if isinstance(one, int) else one for one in sent]
    view = View(before, before.player, hand, sizes, stock, before.events + tuple(events), ())
    for event in events:
        if type(event) is BookLaid:
            view._books = {**view._books, event.player: (*view._books[event.player], event.cards)}
    return view
