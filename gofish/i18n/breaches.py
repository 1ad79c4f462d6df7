"""What to say when a move breaks a rule. The engine gives the reason and the facts."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.i18n.nouns import listed, plural, seat_name, some, suit_name, wanted
from gofish.i18n.sentences import N_, say

_NOT_HELD = N_("You have no {ranks}, so you can't ask for them. You can ask for {held}.")
_CAN_ASK = N_("You can ask {players}.")
SENTENCES = {
    "game-over": [N_("The game is over, so nobody can ask. Deal a new one.")],
    "out-of-turn": [N_("It is not your turn yet.")],
    "no-player": [N_("With three or more players, you must say whom you are asking."), _CAN_ASK],
    "yourself": [N_("You can't ask yourself."), _CAN_ASK],
    "empty-hand": [
        N_("{Player} has no cards, and you must ask a player who has some."),
        _CAN_ASK,
    ],
    "not-held": [_NOT_HELD],
    "in-a-book": [N_("The {ranks} are already in a book."), _NOT_HELD],
    "in-books": [N_("The {ranks} are already in pairs."), _NOT_HELD],
    "no-suit": [N_("These rules ask for one card, so say which of the {ranks}.")],
    "no-rank": [N_("These rules ask for one card, so you can't ask for all the {suit}.")],
    "one-card": [N_("Suits don't matter, so you can't ask for just {wanted}. Ask for {ranks}.")],
    "whole-suit": [N_("Suits don't matter, so you can't ask for {suit}. Ask for {held}.")],
    "own-card": [N_("You hold {wanted} yourself. Ask for one that you lack.")],
    "laid-card": [N_("{Wanted} has been laid down. Ask for another card.")],
    "draw": [N_('You draw only when you are told "Go fish!". Ask for {held}.')],
    "one-of-two": [N_("You have {some}. One card is not a pair: you need two.")],
    "one-of-four": [N_("You have {some}. One card is not a book: you need all four.")],
    "two-of-four": [N_("You have {some}. A pair is not a book: you need all four.")],
    "three-of-four": [N_("You have {some}. Three of a kind is not a book: you need all four.")],
    "nothing-to-give": [
        N_('You were asked for {wanted}, and have none. Keep your cards, and say "Go fish!".')
    ],
    "false-denial": [
        N_('You do have {some}, so you can\'t say "Go fish!". You must tell the truth.')
    ],
    "wrong-cards": [N_("You were asked for {wanted}, not {held}. Hand over {some}.")],
    "kept-back": [N_("You have {some}, and can't keep any back. Hand over every one.")],
}


class Breach(NamedTuple):
    """A `reason` from `SENTENCES`, and the facts that go with it. `str` puts it into words."""

    reason: str
    rank: str | None = None
    suit: str | None = None
    cards: int = 0  # how many of the rank
    held: Sequence[str] = ()  # the ranks in your hand, or those that you offered
    player: str | None = None
    players: Sequence[str] = ()  # who may be asked

    def __str__(self) -> str:
        rank = self.rank or "A"
        fields = {
            "ranks": plural(rank),
            "wanted": wanted(rank, self.suit),
            "some": wanted(rank, self.suit) if self.suit else some(self.cards, rank),
            "suit": self.suit and suit_name(self.suit),
            "held": listed(map(plural, self.held), "or"),
            "player": self.player and seat_name(self.player),
            "players": listed(map(seat_name, self.players), "or"),
        }
        return " ".join(say(sentence, **fields) for sentence in SENTENCES[self.reason])
