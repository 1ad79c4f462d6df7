"""Say what will happen, play it at the table, and read why."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gofish.engine.events import Asked, BookLaid
from gofish.engine.rules import PRACTICE
from gofish.i18n import say
from gofish.i18n.nouns import wanted, who
from gofish.lessons.activities.activity import Activity, Note, Notice
from gofish.lessons.activities.peeks import Peeks
from gofish.lessons.questions import Option, Question
from gofish.render.layout import UNDEALT
from gofish.table.marks import Key, Mark, judged
from gofish.table.move import Move
from gofish.table.spec import Choice, Spec


class Prediction(Activity):
    """The play stops where its question is asked, which may be before the ask or part-way in."""

    def __init__(
        self, peeks: Peeks, move: Move, question: Question, hints: Sequence[str] = ()
    ) -> None:
        counted = [len(hints)] if hints else []
        super().__init__(question.id, move.before, move.after, peeks.hands, peeks.top, *counted)
        self.peeks, self.move, self.question = peeks, move, question
        self.options, self.pause = question.options(move), question.when(move)
        self.hints = [*hints] or [*filter(None, [question.said(question.hint)])]
        self.hints_shown = 0
        if question.topic and move.after.rules == PRACTICE:
            self.topics = tuple(o.topic or question.topic for o in self.options if not o.right)
        self.restart()

    def restart(self) -> None:
        """Back to the start."""
        self.chosen: Option | None = None
        self.played = False
        self._run = object()

    @property
    def right(self) -> Option:
        """The answer that the engine's play bears out."""
        return next(option for option in self.options if option.right)

    @property
    def unaided(self) -> bool:
        """Whether it has been got right with no hint."""
        return self.chosen == self.right and not self.hints_shown

    @property
    def _asks_first(self) -> bool:
        """Whether the ask must be played before there is anything to predict."""
        return self.pause > self.move.start and self.move.before is not self.move.after

    def answer(self, option: Option) -> None:
        """Make the prediction."""
        self.chosen = option
        if not option.right:  # A right one waits for the play, or its tick would tell.
            self.record(option.id, self.mark(option), self.hints_shown > 0)
        if self.played or not self.question.plays or self.move.before is self.move.after:
            self.play()

    def play(self) -> None:
        """Make the ask."""
        self.played = True
        if self.chosen == self.right:
            self.record(self.right.id, self.mark(self.right), self.hints_shown > 0)

    def mark(self, option: Option) -> Mark:
        """The right option counts for every topic that a wrong one would count against."""
        is_all = option.right or not self.topics
        topics = self.topics if is_all else [option.topic or self.question.topic]
        return judged(option.right, option.label, *topics)

    def key(self) -> Key:
        return {option.id: self.mark(option) for option in self.options}

    def spec(self) -> Spec:
        """The table at the start, at the question, or with everything played out."""
        move, voice = self.move, self.move.voice
        spec = Spec(move.after, voice.you, self._run, (), self.pause, glow_from=move.start)
        spec = replace(spec, recalls=move.has_past)
        if self.pause == UNDEALT:
            spec = replace(spec, dealer=move.dealer)
        if self.chosen and self.played and self.question.plays:
            spec = replace(spec, moment=None, prompt=voice.turn_or_ending(move.after.turn))
        elif not self.played and (self.chosen or self._asks_first):
            spec = replace(spec, moment=min(self.pause, move.start), choices=[self._to_play()[1]])
        elif self._asks_first:
            seen = self.peeks.seen(move.after, self.pause).events
            recent = seen[-2:] if isinstance(seen[-1], BookLaid) else seen[-1:]  # and what made it
            if not isinstance(recent[0], Asked):
                recent = (move.asked, *recent)
            spec = replace(spec, prompt=" ".join(map(voice.tells, recent)), shows_turn=False)
        elif self.question.plays and move.before is not move.after:
            asked = move.asked
            about = voice.you_or(
                "You are about to ask for {what}.",
                "{Player} is about to ask for {what}.",
                asked.player,
                what=wanted(asked.rank, asked.suit),
            )
            spec = replace(spec, prompt=about)
        return self.peeks.added_to(spec)

    def _to_play(self) -> tuple[str, Choice]:
        asked, voice = self.move.asked, self.move.voice
        if asked.player != voice.you:
            label = say("Let {player} ask", player=who(asked.player))
            return voice.turn_of(asked.player), Choice("play", label, self.play, style="primary")
        what = wanted(asked.rank, asked.suit)
        words = say(
            "Tap your {ranks} to ask {player} for {what}.",
            ranks=wanted(asked.rank),
            player=who(asked.target),
            what=what,
        )
        return words, Choice(
            f"ask-{asked.rank}",
            say("Ask for {what}", what=what),
            self.play,
            asked.rank,
            style="hint",
        )

    def notice(self) -> Notice:
        """What to play, the question, and then the reply."""
        title = self.question.said(self.question.text)
        if self._asks_first and not self.played:
            return Notice(self._to_play()[0], [Note(say("Then there is a question."))])
        if self.chosen is None:
            answers = [
                Choice(f"answer-{option.id}", option.label, partial(self.answer, option))
                for option in self.options
            ]
            shown = self.hints_shown
            notes = [Note(hint, "note") for hint in self.hints[:shown][-1:]]
            more = Choice("hint", say("Hint"), partial(setattr, self, "hints_shown", shown + 1))
            return Notice(title, notes, answers, [more] if shown < len(self.hints) else [])
        if not self.played:
            said = say("You said: {answer}. Now see what happens.", answer=self.chosen.label)
            return Notice(title, [Note(f"{said} {self._to_play()[0]}", "note")])
        if self.chosen.right:
            notes = [Note(f"{say('Right!')} {self.right.reply}", "good")]
        else:
            notes = [
                Note(f"{say('Not this time.')} {self.chosen.reply}", "bad"),
                Note(self.right.reply, "note"),
            ]
        again = Choice(
            "again", say("Try again"), self.restart, style="" if self.chosen.right else "primary"
        )
        return Notice(title, notes, buttons=[again])
