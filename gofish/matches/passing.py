"""Pass and play: several people share one device, and a cover hides the table between turns."""

from dataclasses import replace
from functools import partial

from gofish.engine.events import Fished
from gofish.i18n import say
from gofish.render.layout import UNDEALT
from gofish.render.narration import Voice
from gofish.table.controller import Controller
from gofish.table.spec import Choice, Cover, Spec


def passed(spec: Spec, table: Controller) -> Spec:
    """The cover, or how the holder's turn ended. Under the cover, the seat is nobody's."""
    holder, turn = table.seat.name, table.session.game.turn
    if turn is None or turn == holder or turn not in table.people:
        return spec
    if holder is None:
        return _covered(spec, table, turn)
    hide = Choice("cover", say("Hide my cards"), partial(_hand_to, table, None), style="primary")
    voice = Voice(spec.game, holder)
    last = next(move for move in reversed(table.session.moves) if move.asked.player == holder)
    fished = last.find(Fished)
    lead = voice.explains(fished, last.asked) if fished else ""
    return replace(spec, lead=lead, prompt=voice.turn_of(turn), choices=[hide])


def _covered(spec: Spec, table: Controller, name: str) -> Spec:
    label = say("I am {name}. Show my cards", name=name)
    return replace(
        spec,
        cover=Cover(say("Pass to {name}", name=name), _last_seen(table, name)),
        glow_from=len(spec.game.events),
        prompt=say("Only {name} may look.", name=name),
        choices=[Choice("uncover", label, partial(_hand_to, table, name), style="primary")],
    )


def _hand_to(table: Controller, name: str | None) -> None:
    """Nothing that was being shown to the last person plays on."""
    table.sit(name)
    table.show_from(_last_seen(table, name) if name else None)


def _last_seen(table: Controller, name: str) -> int:
    """The moment at which this person last passed the device on."""
    seen, holds = UNDEALT, False
    for game in table.session.history[:-1]:
        if game.turn in table.people:
            if holds:
                seen = len(game.events)
            holds = game.turn == name
    return len(table.session.game.events) if holds else seen
