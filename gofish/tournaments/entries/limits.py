"""How long an entry may take, and how deep its folders may go."""

TICK = 0.1  # seconds between looks at an entry that is busy
IDLING = 5  # By the clock an entry has this many times its processor time,
CROWDING = 20  # and this many seconds more for each that it spends computing.
MOST_DEPTH = 40  # folders inside one another


class Allowance:
    """The `seconds` of processor time that one answer may take.

    The clock's limit is only for an entry that sleeps, so it leaves room for a busy computer. A
    laptop's own sleep has no ticks, and costs nothing.
    """

    def __init__(self, seconds: float, doing: str) -> None:
        self.seconds, self._doing = seconds, doing
        self._first, self._ticks = 0.0, 0

    @property
    def spent(self) -> str:
        """What to say of an entry that has taken more."""
        return f"took over {self.seconds:g} s to {self._doing}. Is it in a loop that never ends?"

    def tick(self, processor: float) -> str:
        """Why to stop now, if at all. `processor` is all the time that the process has used."""
        if not self._ticks:
            self._first = processor
        used, clock = processor - self._first, self._ticks * TICK
        self._ticks += 1
        if clock > self.seconds * IDLING + used * CROWDING:
            return f"waited for over {self.seconds * IDLING:g} s to {self._doing}. Is it asleep?"
        return self.spent if used > self.seconds else ""
