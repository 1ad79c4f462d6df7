"""Which asks the record makes certain: those that go the same way in every deal that fits it."""

from gofish.engine.cards import Card
from gofish.engine.position import Ask
from gofish.players.clues import Clue, Clues

Slots = dict[Card, int]  # for each hidden card, the slots it may be in, or the one that it is in


def certain_asks(clues: Clues) -> dict[Ask, bool]:
    """`True` for each legal ask that must catch, and `False` for each that must miss."""
    search = _Search(clues)
    first = search.deal(clues.may_be_in, clues.clues, {})
    assert first is not None, "the real deal fits its own record"
    deals, certain = [first], {}
    for ask in clues.view.legal_asks():
        if clues.seen_to_catch(ask):
            certain[ask] = True
            continue
        cards, theirs = clues.matching(ask.rank, ask.suit), clues.slots[ask.player or ""]
        outcomes = {any(deal[card] & theirs for card in cards) for deal in deals}
        if len(outcomes) == 2:
            continue
        catches = outcomes.pop()
        may_be_in, wanted = dict(clues.may_be_in), clues.clues
        if catches or len(cards) == 1:
            for card in cards:
                may_be_in[card] &= ~theirs if catches else theirs
        else:
            wanted = [Clue(cards, theirs), *wanted]
        other_way = search.deal(may_be_in, wanted, first)
        if other_way is None:
            certain[ask] = catches
        else:
            deals.append(other_way)
    return certain


class _Search:
    """Matches cards to slots, and where that breaks a clue, tries each way of obeying it."""

    def __init__(self, clues: Clues) -> None:
        self._kinds = {card: clues.kind(card) for card in clues.may_be_in}

    def deal(self, may_be_in: Slots, clues: list[Clue], near: Slots) -> Slots | None:
        """A deal that fits, if there is one. Starting `near` another saves time."""
        deal = _match(may_be_in, near)
        if deal is None:
            return None
        broken = []
        for clue in clues:
            for card in clue.cards:
                if deal[card] & clue.slots:
                    break
            else:
                broken.append((self._ways(clue, may_be_in), clue.slots))
                if len(broken[-1][0]) < 2:
                    break
        if not broken:
            return deal
        ways, slots = min(broken, key=lambda each: len(each[0]))
        for alike in ways:
            found = self.deal({**may_be_in, alike[0]: may_be_in[alike[0]] & slots}, clues, deal)
            if found is not None:
                return found
            may_be_in = may_be_in | {card: may_be_in[card] & ~slots for card in alike}
        return None

    def _ways(self, clue: Clue, may_be_in: Slots) -> list[list[Card]]:
        """The cards that could obey a clue, grouped so that one of each group is enough to try."""
        ways: dict[object, list[Card]] = {}
        for card in clue.cards:
            if may_be_in[card] & clue.slots:
                ways.setdefault((self._kinds[card], may_be_in[card]), []).append(card)
        return list(ways.values())


def _match(may_be_in: Slots, near: Slots) -> Slots | None:
    """One card in each slot, by augmenting paths."""
    card_in = {slot: card for card, slot in near.items() if slot & may_be_in[card]}
    empty = (1 << len(may_be_in)) - 1 - sum(card_in)
    tried = 0

    def place(card: Card) -> bool:
        nonlocal empty, tried
        while untried := may_be_in[card] & ~tried:
            choices = untried & empty or untried
            slot = choices & -choices
            tried |= slot
            if slot & empty or place(card_in[slot]):
                card_in[slot] = card
                empty &= ~slot
                return True
        return False

    for card, slots in may_be_in.items():
        tried = 0
        if not near.get(card, 0) & slots and not place(card):
            return None
    return {card: slot for slot, card in card_in.items()}
