"""What every host does for a screen: send the keys that have changed, and take choices."""

import json

from gofish.screens.screen import Screen

Keys = dict[str, str]  # some or all of a state's keys, each as JSON


class Connection:
    """One page's line to a screen. It remembers what that page has been sent."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._sent: Keys = {}
        self._faces: object = None

    def changes(self) -> Keys:
        """The keys that the page lacks, which at first is all of them."""
        state, before = self.screen.state, self._sent
        is_same_deck = state["faces"] is self._faces  # whose pictures are slow to write out
        self._faces = state["faces"]
        self._sent = {
            key: before[key] if key == "faces" and is_same_deck else _as_json(value)
            for key, value in state.items()
        }
        return {key: text for key, text in self._sent.items() if before.get(key) != text}

    def answer(self, chosen: object) -> Keys:
        """Take a choice, and give what has changed. A stale or malformed one changes nothing."""
        self.screen.choose(chosen)
        return self.changes()


_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
