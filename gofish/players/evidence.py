"""What a player could remember from the public record, in sentences that are always true."""

from gofish.engine.cards import RANKS, Card, listed, plural
from gofish.engine.events import Asked, BookLaid, Denied, Fished, HandedOver, Refilled
from gofish.engine.phrases import wanted, who
from gofish.engine.position import Ask
from gofish.engine.views import View

Wanted = tuple[str | None, str, str | None]  # a player, a rank and, under `named_card`, a suit


class Evidence:
    """Who is known to hold what, and who last lacked what, with how we know."""

    def __init__(self, view: View, past: bool = False) -> None:
        self.view = view
        self._had, self._has = (" had", "had") if past else ("", "has")  # the replay looks back
        self.others = [name for name in view.players if name != view.player]
        self._asks = 0
        self._asked: dict[tuple[str | None, str], int] = {}  # at which ask; still held
        self._took: dict[Card, tuple[str, int]] = {}  # who took it in plain sight, at which ask
        self._lacked: dict[Wanted, tuple[str, int]] = {}  # how we know, and their draws by then
        self._draws = dict.fromkeys(view.players, 0)
        for event in view.events:
            if type(event) is Asked:
                self._asks += 1
                self._asked[event.player, event.rank] = self._asks
                if event.suit:
                    self._lacks(event.player, event.rank, event.suit, "asked for")
            elif type(event) is Denied:
                self._lacks(event.player, event.rank, event.suit, 'said "Go fish!" to')
            elif type(event) is HandedOver:
                self._loses(event.player, event.cards)
                self._lacks(event.player, *event.cards[0], "handed over")
                self._takes(event.to, event.cards)
            elif type(event) is BookLaid:
                self._loses(event.player, event.cards)
            elif type(event) is Fished and event.lucky and event.card:
                self._takes(event.player, (event.card,))
            elif isinstance(event, Fished | Refilled):
                self._draws[event.player] += len(event.cards) if isinstance(event, Refilled) else 1

    def _key(self, name: str | None, rank: str, suit: str | None) -> Wanted:
        return name, rank, suit if self.view.rules.named_card else None

    def _lacks(self, name: str, rank: str, suit: str | None, how: str) -> None:
        self._lacked[self._key(name, rank, suit)] = how, self._draws[name]

    def _takes(self, name: str, cards: tuple[Card, ...]) -> None:
        self._lacked.pop(self._key(name, *cards[0]), None)
        self._took |= dict.fromkeys(cards, (name, self._asks))

    def _loses(self, name: str, cards: tuple[Card, ...]) -> None:
        self._asked.pop((name, cards[0].rank), None)
        for card in cards:
            self._took.pop(card, None)

    def given_away(self, rank: str) -> bool:
        """Whether this seat has asked for a rank, and so shown that it still holds it."""
        return (self.view.player, rank) in self._asked

    def at_least(self, ask: Ask) -> int:
        """How many cards this ask is known to catch."""
        if ask.suit:
            return int(self._seen_with(ask) == ask.player)
        if (ask.player, ask.rank) not in self._asked:
            return 0
        taken = [c for c, (by, _) in self._took.items() if by == ask.player and c.rank == ask.rank]
        return 1 + len(taken)

    def age(self, ask: Ask) -> int:
        """How many asks have gone by since the record last showed that this one would catch."""
        if ask.suit:
            return self._asks - self._took[Card(ask.rank, ask.suit)][1]
        return self._asks - self._asked[ask.player, ask.rank]

    def why_catch(self, ask: Ask) -> str:
        """Why an ask is sure to catch, if memory alone can tell."""
        if not self.at_least(ask):
            return ""
        if ask.suit:
            return self._kept(ask.player, f"picked up {wanted(ask.rank, ask.suit)}", "it")
        return self._asked_for(ask.player, [ask.rank])

    def why_miss(self, ask: Ask) -> str:
        """Why an ask is sure to miss, if memory alone can tell."""
        owner = self._seen_with(ask)
        if owner not in (None, ask.player):
            return self.why_catch(ask._replace(player=owner))
        return self.last_lacked(ask) if self.draws_since(ask) == 0 else ""

    def draws_since(self, ask: Ask) -> int | None:
        """The hidden cards that the player has drawn since they were seen to lack this."""
        lacked = self._lacked.get((ask.player, ask.rank, ask.suit))
        if lacked is None or self.at_least(ask):
            return None
        return self._draws[ask.player or ""] - lacked[1]

    def last_lacked(self, ask: Ask) -> str:
        """When the player was last seen to lack this, if ever, and what they have drawn since."""
        draws = self.draws_since(ask)
        if draws is None:
            return ""
        how = self._lacked[ask.player, ask.rank, ask.suit][0]
        cards = f"{draws or 'no'} hidden card{'s' if draws > 1 else ''}"
        since = f"{'but' if draws else 'and'} {self._has} drawn {cards} since"
        return f"{who(ask.player, True)}{self._had} {how} {wanted(ask.rank, ask.suit)}, {since}."

    def holdings(self) -> list[str]:
        """The ranks that each player is known to hold. Those who share one with you come first."""
        mine = set(self.view.hand.ranks)
        held = {p: [rank for rank in RANKS if (p, rank) in self._asked] for p in self.others}
        order = sorted(self.others, key=lambda name: mine.isdisjoint(held[name]))
        return [self._asked_for(name, held[name]) for name in order if held[name]]

    def _asked_for(self, name: str | None, ranks: list[str]) -> str:
        what = listed(map(plural, ranks))
        if self.view.rules.named_card:
            return f"{who(name, True)} asked about {what}, and so must hold some."
        return self._kept(name, f"asked for {what}", "them")

    def _kept(self, name: str | None, did: str, them: str) -> str:
        return f"{who(name, True)}{self._had} {did}, and {self._has}n't given {them} up."

    def _seen_with(self, ask: Ask) -> str | None:
        return self._took.get(Card(ask.rank, ask.suit or ""), (None,))[0]
