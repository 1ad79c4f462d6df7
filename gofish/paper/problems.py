"""One box on a sheet, and its line of the key. Any activity with one answer can be one."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from gofish.engine.events import BookLaid, Fished, HandedOver, Refilled
from gofish.engine.rules import PRACTICE, Rules
from gofish.i18n import say
from gofish.lessons.activities.predictions import Prediction
from gofish.lessons.activities.puzzles import Puzzle
from gofish.lessons.beliefs import BELIEFS
from gofish.lessons.quiz import LESSONS
from gofish.lessons.topics import TOPICS
from gofish.paper.drawings import seats_picture, table_picture
from gofish.paper.pages import box, table, writing_lines
from gofish.render.guide import guide
from gofish.render.html import Markup, join, tag
from gofish.render.layout import UNDEALT, Layout
from gofish.render.narration import Voice
from gofish.table.spec import Spec

_PARTS = {"books": "book", "empty-hands": "empty-hand", "ending": "finish", "listening": "ask"}


class Problem(NamedTuple):
    """`topic` is one of the `TOPICS`, or nothing for a teacher's own question."""

    text: str
    body: Markup
    answer: str
    why: str = ""
    letter: str = ""
    topic: str = ""
    rules: Rules = PRACTICE


def problem_of(activity: Prediction | Puzzle, topic: str = "") -> Problem:
    """A prediction has letters to circle, and a puzzle a line to write on."""
    if isinstance(activity, Puzzle):
        spec = activity.spec()
        body = join(_position(spec), writing_lines())
        topic = min(activity.topics, default="")
        return Problem(activity.goal, body, activity.hints[-1], topic=topic, rules=spec.game.rules)
    move, question, right = activity.move, activity.question, activity.right
    spec = activity.peeks.added_to(
        Spec(move.after, move.voice.you, None, (), activity.pause, dealer=move.dealer)
    )
    is_to_come = question.plays and move.before is not move.after and activity.pause == move.start
    body = join(
        _position(spec),
        is_to_come and tag("p", say("Next: {ask}", ask=move.voice.tells(move.asked))),
        tag(
            "ol",
            [tag("li", option.label) for option in activity.options],
            class_=max(len(option.label) for option in activity.options) <= 14 and "short",
        ),
    )
    letter = ascii_uppercase[activity.options.index(right)]
    text = question.said(question.text)
    return Problem(
        text, body, right.label, right.reply, letter, topic or question.topic, move.after.rules
    )


def _position(spec: Spec) -> Markup:
    game = spec.game
    if spec.moment == UNDEALT:
        return seats_picture(game.players, spec.dealer or game.players[-1])
    layout, voice = Layout.of_game(game, spec.open_hands), Voice(game, spec.you)
    layout = layout if spec.moment is None else layout.at(spec.moment)
    story = " ".join(map(voice.tells, layout.events))
    top = spec.peek[0] if spec.peek and spec.peek[1] == layout.stock else None
    has_moved = any(isinstance(e, HandedOver | Fished | BookLaid | Refilled) for e in layout.events)
    return join(story and tag("p", story), table_picture(layout, game.rules, top, has_moved))


def questions(problems: Sequence[Problem]) -> Markup:
    """Numbered, two to a row."""
    boxes = [box(number, one.text, one.body) for number, one in enumerate(problems, 1)]
    return tag("div", boxes, class_="boxes")


def answers(problems: Sequence[Problem]) -> Markup:
    """Each answer, the rule that it tests, and what to do for a pupil who misses it."""
    rows = [
        (number, [tag("b", one.letter, " ", one.answer), tag("br"), one.why], *_teaching(one))
        for number, one in enumerate(problems, 1)
    ]
    return table(
        [say("No."), say("Answer"), say("The rule that it tests"), say("If a pupil misses it")],
        rows,
    )


def _teaching(problem: Problem) -> tuple[object, str]:
    play_it = say("Lay out the cards in the picture, and play it through together.")
    if problem.topic not in TOPICS:
        return say("Your own question"), play_it
    rule, belief = TOPICS[problem.topic].rule, BELIEFS[problem.topic]
    lesson = tag("b", say(LESSONS[rule].name))
    if problem.rules == PRACTICE:
        return [lesson, ": ", say(belief.say)], say(belief.do)
    part = "catch" if problem.topic in ("after-catch", "hand-over") else _PARTS.get(rule, rule)
    part = "book" if problem.topic == "dealt-book" else part
    return [lesson, ": ", guide(problem.rules)[part]], play_it
