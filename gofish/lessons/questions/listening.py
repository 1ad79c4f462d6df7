"""The question about listening to earlier asks."""

from collections.abc import Iterator

from gofish.i18n import N_, say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import plural, who
from gofish.lessons.questions import preconditions as pre
from gofish.lessons.questions.question import (
    Option,
    at_the_start,
    question,
)
from gofish.players.memory import Memory
from gofish.table.move import Move


@question(
    "sure-catch",
    N_("Which ask is sure to catch?"),
    at_the_start,
    N_("Read the asks so far. A player can only ask for a rank that they hold."),
    [pre.YOUR_TURN, pre.BY_RANK, pre.ONLY_HEARD],
    plays=False,
)
def _sure(move: Move) -> Iterator[Option]:
    game = move.before
    memory = Memory(game.view(game.players[0]))
    for place, ask in enumerate(game.legal_asks()):
        reply = N_("Nothing so far shows that {player} has {ranks}.")
        if right := bool(memory.sure_cards(ask)):
            reply = N_("{Player} asked for {ranks}, and so must hold some.")
        reply = say(reply, player=who(ask.player), ranks=plural(ask.rank))
        yield Option(str(place), capital(move.voice.asking(ask)), right, reply)
