"""One deal in large cards, with hands that the teacher opens and closes."""

from dataclasses import replace
from functools import partial

from gofish.lessons.match import Match
from gofish.lessons.stage import Choice, Stage
from gofish.render.words import Voice


def projected(match: Match) -> Stage:
    """The match's table, with a button to turn each hand over."""
    stage = match.stage()
    if match.replay or stage.game.is_over or not stage.you:
        return stage
    voice = Voice(stage.game, stage.you)
    opened = match.turned.symmetric_difference([stage.you])
    tools = [
        Choice(
            f"{'Hide' if name in opened else 'Show'} {voice.whose(name)} hand",
            partial(match.turn_over, name),
            style="tool",
        )
        for name in stage.game.players
    ]
    if stage.you not in opened:
        stage = replace(stage, prompt="Show your hand to ask.", choices=[])
    return replace(stage, open_hands=opened, choices=[*stage.choices, *tools])
