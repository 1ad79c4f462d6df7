"""Facts that a player could remember from the public record, and a true sentence for each."""

from typing import NamedTuple

from gofish.engine.events import Asked, Denied, Event, HandedOver
from gofish.engine.position import Ask
from gofish.i18n import N_, say
from gofish.i18n.nouns import counted, listed, plural, wanted, who
from gofish.players.memory import Memory


class Holds(NamedTuple):
    """`player` asked for these ranks, and still holds some of each."""

    player: str | None
    ranks: tuple[str, ...]


class Took(NamedTuple):
    """The player in `ask` was seen to take the card that it names, and still has it."""

    ask: Ask


class Lacked(NamedTuple):
    """An event of kind `how` showed that `ask` would miss. `draws` hidden cards have followed."""

    ask: Ask
    how: type[Event]
    draws: int


Fact = Holds | Took | Lacked
# Each is worded for now, and then for looking back.
_HOLDS = (
    N_("{Player} asked for {what}, and hasn't given them up."),
    N_("{Player} had asked for {what}, and hadn't given them up."),
)
_TOOK = (
    N_("{Player} picked up {what}, and hasn't given it up."),
    N_("{Player} had picked up {what}, and hadn't given it up."),
)
_LACKED = {
    Asked: (N_("{Player} asked for {what}"), N_("{Player} had asked for {what}")),
    Denied: (
        N_('{Player} said "Go fish!" to {what}'),
        N_('{Player} had said "Go fish!" to {what}'),
    ),
    HandedOver: (N_("{Player} handed over {what}"), N_("{Player} had handed over {what}")),
}
_HAS_DRAWN = (
    N_("{clue}, but has drawn {cards} since."),
    N_("{clue}, but had drawn {cards} since."),
)
_HAS_NOT = (
    N_("{clue}, and has drawn no hidden card since."),
    N_("{clue}, and had drawn no hidden card since."),
)


def why_catch(memory: Memory, ask: Ask) -> Fact | None:
    """Why an ask is sure to catch, if memory alone can tell."""
    if not memory.sure_cards(ask):
        return None
    return Took(ask) if ask.suit else Holds(ask.player, (ask.rank,))


def why_miss(memory: Memory, ask: Ask) -> Fact | None:
    """Why an ask is sure to miss, if memory alone can tell."""
    if not memory.sure_miss(ask):
        return None
    owner = memory.owner(ask)
    return Took(ask._replace(player=owner)) if owner else last_lacked(memory, ask)


def last_lacked(memory: Memory, ask: Ask) -> Lacked | None:
    """When the player was last seen to lack this, unless they are now known to have it."""
    lack = memory.lacked.get((ask.player, ask.rank, ask.suit))
    if lack is None or memory.sure_cards(ask):
        return None
    event, draws_then = lack
    return Lacked(ask, type(event), memory.draws[ask.player or ""] - draws_then)


def holdings(memory: Memory) -> list[Holds]:
    """The ranks that each other player is known to hold. Those who share one with you go first."""
    known = [
        Holds(name, tuple(sorted(ranks, key=memory.view.deck.ranks.index)))
        for name, ranks in memory.holds.items()
        if ranks and name != memory.view.player
    ]
    mine = set(memory.view.hand.ranks)
    return sorted(known, key=lambda fact: mine.isdisjoint(fact.ranks))


def sentence(fact: Fact | None, memory: Memory, past: bool = False) -> str:
    """A fact in words. The replay looks back, so it tells them in the `past`."""
    match fact:
        case Holds(name, ranks):
            words = _HOLDS[past]
            if memory.view.rules.named_card:
                words = N_("{Player} asked about {what}, and so must hold some.")
            return say(words, player=who(name), what=listed(map(plural, ranks)))
        case Took(Ask(rank, name, suit)):
            return say(_TOOK[past], player=who(name), what=wanted(rank, suit))
        case Lacked(Ask(rank, name, suit), how, draws):
            clue = say(_LACKED[how][past], player=who(name), what=wanted(rank, suit))
            since = _HAS_DRAWN if draws else _HAS_NOT
            return say(since[past], clue=clue, cards=counted(draws, "hidden card"))
    return ""
