"""A quick reading of a two-seat record. Unlike `odds`, it expects sure catches to be taken."""

from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, Refilled
from gofish.engine.rules import PRACTICE
from gofish.engine.views import View


class Hunches:
    """What the other player probably holds, and what they know about this seat."""

    def __init__(self, view: View) -> None:
        self.theirs: dict[str, int] = {}  # how many of each rank they are known to hold
        self.told: set[str] = set()  # the ranks that they know this seat holds
        # For each card that they got unseen, oldest first: the chance that it is still unknown.
        self._unexplained = [1.0] * _dealt(view)
        self._lacked_at: dict[str, int] = {}  # how many they had got when they last lacked a rank

        me, theirs, told, unexplained = view.player, self.theirs, self.told, self._unexplained
        just_drew = False
        for event in view.events:
            if type(event) is Asked:
                just_drew = False
                if event.player == me:
                    told.add(event.rank)
                elif event.rank not in theirs:
                    told.discard(event.rank)
                    theirs[event.rank] = 1
                    self._explain(event.rank, 1)
            elif type(event) is Denied:
                # If they guessed, then they probably hold none of the ranks told to them.
                for rank in told if event.player == me else (event.rank,):
                    self._lacked_at[rank] = len(unexplained)
            elif type(event) is HandedOver:
                rank = event.cards[0].rank
                if event.player == me:
                    theirs[rank] += len(event.cards)
                else:
                    self._explain(rank, len(event.cards) - theirs.pop(rank, 0))
                    self._lacked_at[rank] = len(unexplained)
            elif type(event) is Fished and event.player != me:
                if event.card:
                    theirs[event.card.rank] += 1
                else:
                    just_drew = True
                    unexplained.append(1.0)
            elif type(event) is Refilled and event.player != me:
                unexplained += [1.0] * len(event.cards)
            elif type(event) is BookLaid:
                told.discard(event.rank)
                if event.player != me:
                    if just_drew:
                        unexplained[-1] = 0.0
                    self._explain(event.rank, 4 - just_drew - theirs.pop(event.rank, 0))
                    just_drew = False

    def places(self, rank: str) -> float:
        """About how many of their cards could be of this rank, beside any known to be."""
        return sum(self._unexplained[self._lacked_at.get(rank, 0) :])

    def _explain(self, rank: str, cards: int) -> None:
        """Some of their unknown cards turn out to be of this rank."""
        for _ in range(cards):
            since = self._lacked_at.get(rank, 0) if self.places(rank) > 0.999 else 0
            could_be = self._unexplained[since:]
            rest = 1 - 1 / max(1, sum(could_be))
            self._unexplained[since:] = [chance * rest for chance in could_be]


def _dealt(view: View) -> int:
    """An arranged position may have rules that could not be dealt."""
    size = view.rules.hand_size
    return (
        min(size, len(view.deck.cards))
        if isinstance(size, int)
        else PRACTICE.cards_each(2, view.deck)
    )
