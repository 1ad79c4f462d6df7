"""What the rules forbid. Each refusal is a `Breach`: a reason and its facts, not yet words."""

from collections.abc import Mapping

from gofish.engine.card_sets import CardSet
from gofish.engine.cards import RANKS, Card, Family, Hand
from gofish.engine.decks import STANDARD
from gofish.engine.events import Asked, event
from gofish.engine.parsing import find_card, find_rank, read_rank, read_suit
from gofish.engine.position import Cards, Position
from gofish.engine.rules import Rules
from gofish.engine.seats import read_seat
from gofish.i18n import say
from gofish.i18n.breaches import Breach


class IllegalAsk(ValueError):
    """An ask that the rules forbid. Its message teaches the rule, and `breach` is that as data."""

    breach: Breach | None = None

    @classmethod
    def of(cls, breach: Breach) -> "IllegalAsk":
        """The error for a breach."""
        error = cls(str(breach))
        error.breach = breach
        return error


def read_ask(
    position: Position, hands: Mapping[str, CardSet], rank: object, player: object, suit: object
) -> Asked:
    """The ask that was meant, if the rules allow it. Of the `hands`, only the asker's is needed."""
    asker = position._turn
    if asker is None:
        raise IllegalAsk.of(Breach("game-over"))
    deck, by_card, hand = position._deck, position._rules.named_card, hands[asker]
    if deck is not STANDARD:
        wanted, named = _read_family(position, hand, rank, suit)
    elif suit is None and not by_card and type(rank) is str and hand & deck.all_of.get(rank, 0):
        if type(player) is not str or player == asker or not hands.get(player):
            player = _read_target(position, player)
        return event(Asked, asker, player, rank, None)  # the usual case
    else:
        wanted, named = _read_rank(by_card, rank, suit)
    target = _read_target(position, player)
    if reason := _why_not_ask(position, hand, wanted, named):
        raise IllegalAsk.of(Breach(reason, wanted, named, held=Hand(deck.cards_in(hand)).ranks))
    return Asked(asker, target, wanted, named)


def _read_rank(by_card: bool, rank: object, suit: object) -> tuple[str, str | None]:
    named = None if suit is None else read_suit(suit)
    # "7s" is the sevens, where "7S" is the seven of spades.
    is_rank = not by_card and not str(rank).isupper() and find_rank(rank)
    card = None if is_rank or (isinstance(rank, str) and rank in RANKS) else find_card(rank)
    return (card.rank, named or card.suit) if card else (read_rank(rank), named)


def _read_family(
    position: Position, hand: CardSet, typed: object, suit: object
) -> tuple[str, str | None]:
    """A face names that card under `named_card`. Otherwise, one that the asker holds is shown."""
    deck, named = position._deck, None if suit is None else read_suit(suit)
    family = deck.read_rank(typed)
    if named and (family, named) not in deck.just:
        raise ValueError(say("A family has only {count} cards.", count=deck.size))
    is_name = not isinstance(typed, Card) and typed == family
    if position._rules.named_card:
        return family, named or (None if isinstance(typed, Family) else deck.copies(typed)[0].suit)
    if isinstance(typed, Family) and typed.shown:
        typed, is_name = Card(family, typed.shown), False
    held = [card for card in deck.copies(typed) if hand & deck.just[card]]
    return deck.showing(held[0]) if held and not is_name else family, named


def _read_target(position: Position, player: object) -> str:
    allowed = position._can_be_asked()
    if player is None and len(position.players) == 2:
        return allowed[0]
    target = None if player is None else read_seat(player, position.players)
    if target is not None and target in allowed:
        return target
    reason = {None: "no-player", position.turn: "yourself"}.get(target, "empty-hand")
    raise IllegalAsk.of(Breach(reason, player=target, players=allowed))


def _why_not_ask(position: Position, hand: CardSet, rank: str, suit: str | None) -> str | None:
    deck = position._deck
    if not hand & deck.all_of[rank]:
        if sum(card.rank == rank for card in position.laid) < deck.size:
            return "not-held"
        return "in-a-book" if position.book_size == deck.size else "in-books"
    if not position.rules.named_card:
        return "one-card" if suit else None
    if suit is None:
        return "no-suit"
    if hand & deck.just[rank, suit]:
        return "own-card"
    return "laid-card" if Card(rank, suit) in position.laid else None


def why_not_ask_for_suit(hand: Hand, suit: str, rules: Rules) -> Breach:
    """No rules let a player ask for a whole suit."""
    return Breach("no-rank" if rules.named_card else "whole-suit", suit=suit, held=hand.ranks)


def why_not_draw(hand: Hand) -> Breach:
    """No rules let a player draw in place of asking."""
    return Breach("draw", held=hand.ranks)


def why_not_lay_down(hand: Hand, rank: str, rules: Rules) -> Breach | None:
    """Why the cards of a rank are no book, unless they are one, or there are none."""
    count = len(hand.of(rank))
    short = (
        ["one-of-two"] if rules.book_size == 2 else ["one-of-four", "two-of-four", "three-of-four"]
    )
    return Breach(short[count - 1], rank, cards=count) if 0 < count < rules.book_size else None


def why_not_answer(asked: Asked, owed: Cards, given: Cards) -> Breach | None:
    """Why these cards are no answer to an ask, unless they are just the ones that are owed."""
    if given == owed:
        return None
    if not owed or not given:
        reason = "false-denial" if owed else "nothing-to-give"
    else:
        reason = "kept-back" if given[0].rank == asked.rank else "wrong-cards"
    return Breach(reason, asked.rank, asked.suit, len(owed), Hand(given).ranks)
