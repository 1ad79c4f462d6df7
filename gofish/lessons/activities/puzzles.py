"""Puzzles: a goal, hints that end in the answer, and as many tries as you like."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from gofish.engine.notation import write_asks
from gofish.engine.rules import PRACTICE
from gofish.i18n import say
from gofish.i18n.nouns import plural, seat_name, some
from gofish.lessons.activities.activity import Activity, Note, Notice
from gofish.lessons.activities.peeks import Peeks
from gofish.lessons.activities.solver import Line, Solver, line_of
from gofish.lessons.questions import Option, Question
from gofish.lessons.temptations import temptation
from gofish.render.layout import UNDEALT
from gofish.render.narration import Voice
from gofish.table.marks import Key, Mark, judged
from gofish.table.move import Move
from gofish.table.seat import Seat
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec, Style

MOST_IN_A_KEY = 500  # tries; any longer ones go unmarked in a hand-in


class Puzzle(Activity):
    """What every kind of puzzle does alike. Its last hint is the answer."""

    def __init__(
        self, peeks: Peeks, goal: str, hints: Sequence[str], answer: str, *identity: object
    ) -> None:
        super().__init__(peeks.position, peeks.hands, peeks.top, len(hints), *identity)
        self.peeks, self.goal = peeks, goal
        self.hints = [*hints, say("The answer: {answer}.", answer=answer)]
        self.hints_shown = 0
        self.restart()

    def restart(self) -> None:
        """Back to the start."""
        self.notes: list[Note] = []
        self.over = self.solved = False

    @abstractmethod
    def _spec(self) -> Spec: ...

    def _end(self, solved: bool, why: str) -> None:
        self.notes = [Note(f"{say('Solved!')} {why}", "good") if solved else Note(why, "bad")]
        self.over, self.solved = True, solved
        if not solved and len(self.hints) > 1:
            self.hints_shown = max(self.hints_shown, 1)

    def _is_about(self, topic: str | None) -> None:
        if topic and self.peeks.position.rules == PRACTICE:
            self.topics = (topic,)

    def _hint(self) -> None:
        self.hints_shown += 1

    def spec(self) -> Spec:
        """The table, which takes no more moves once the try is over."""
        spec = self._spec()
        return self.peeks.added_to(
            replace(spec, lead="", prompt="", choices=[]) if self.over else spec
        )

    def notice(self) -> Notice:
        """The goal, the feedback, and the latest hint."""
        notes, buttons = list(self.notes), []
        if self.notes:
            style: Style = "primary" if self.over and not self.solved else ""
            buttons.append(Choice("again", say("Try again"), self.restart, style=style))
        if not self.over:
            notes += [Note(hint, "note") for hint in self.hints[: self.hints_shown][-1:]]
            if self.hints_shown < len(self.hints):
                last = self.hints_shown == len(self.hints) - 1
                buttons.append(
                    Choice("hint", say("Show the answer") if last else say("Hint"), self._hint)
                )
        return Notice(self.goal, notes, buttons=buttons, title_waits=False)


class TurnPuzzle(Puzzle):
    """Play your turn so as to reach a goal.

    `tempt` lists forbidden moves to offer as well. Trying them is invited, so it is no mistake.
    """

    def __init__(
        self, solver: Solver, goal: str, hints: Sequence[str], tempt: Sequence[str]
    ) -> None:
        self.solver, self.tempt = solver, tempt
        game = solver.start
        if game.turn != game.players[0]:
            raise ValueError(f"This puzzle must start on the first seat's turn, not {game.turn}'s.")
        answer = self._said(solver.solution())
        super().__init__(
            solver.peeks, solver.goal.said(solver.goal.text), hints, answer, game, goal, [*tempt]
        )
        self._is_about("sure-catch" if solver.first else solver.goal.topic)

    def _said(self, line: Line) -> str:
        game = self.solver.start
        words, *rest = map(Voice(game, game.turn).asking, line)
        for ask in rest:
            words = say("{first}, then {next}", first=words, next=ask)
        return words

    def _marked(self, moves: Sequence[Move]) -> tuple[str, Mark]:
        """Reaching the goal by luck is wrong, but shows no wrong belief."""
        is_met, line = self.solver.goal.met(moves), line_of(moves)
        is_right = is_met and self.solver.is_sure(line)
        topics = () if is_met and not is_right else self.topics
        option = write_asks(moves[-1].after, self.solver.start)
        return option, judged(is_right, self._said(line), *topics)

    def key(self) -> Key:
        return dict(map(self._marked, islice(self.solver.tries(), MOST_IN_A_KEY)))

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        game = self.solver.start
        self.session = Session([game], [game.turn])
        self.seat = Seat(self.session, game.turn)

    def _spec(self) -> Spec:
        spec = self.seat.spec()
        choices = [choice._replace(action=partial(self._play, choice)) for choice in spec.choices]
        tempting = [temptation(spec.game, typed) for typed in self.tempt if choices]
        for id, label, breach in filter(None, tempting):
            choices.append(Choice(id, label, partial(setattr, self.seat, "breach", breach)))
        if any(tempting) and not self.seat.picked:
            spec = replace(spec, prompt=f"{spec.prompt} {say('Or try one of these.')}")
        start, lead = self.solver.start, spec.lead if self.session.moves else ""
        return replace(
            spec,
            lead=lead,
            choices=choices,
            glow_from=len(start.events),
            recalls=bool(self.solver.first),
        )

    def _play(self, choice: Choice) -> None:
        choice.action()
        if not (moves := self.session.moves):
            return
        solver, why = self.solver, moves[-1].why()
        if not solver.over(moves):
            self.notes = [Note(why)]
            return
        option, mark = self._marked(moves)
        self.record(option, mark, self.hints_shown > 0)
        if mark.right:
            self._end(True, why)
        elif solver.goal.met(moves):
            luck = say("But that was luck. Can you find the way that is sure to work?")
            self._end(False, f"{why} {luck}")
        else:
            self._end(False, f"{why} {solver.goal.said(solver.goal.missed)}")


class AnswerPuzzle(Puzzle):
    """Another player has asked you for a rank. Answer them."""

    def __init__(self, peeks: Peeks, move: Move, goal: str, hints: Sequence[str]) -> None:
        self.move = move
        if move.asked.target != move.after.players[0]:
            raise ValueError('In this puzzle another player asks you. Add turn="Computer".')
        caught = some(len(move.caught), move.asked.rank)
        super().__init__(
            peeks,
            goal,
            hints,
            say("hand over {cards}", cards=caught) if move.caught else say('say "Go fish!"'),
            move.after,
        )
        self._is_about("hand-over")

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        self.session = Session([self.move.before], [])
        self.seat, self.session.unanswered = Seat(self.session, self.move.asked.target), self.move

    def _choices(self) -> list[Choice]:
        """The seat's own, and one for each number of the cards that were asked for."""
        choices, caught = list(self.seat.spec().choices), self.move.caught
        for count in range(1, len(caught) + 1):
            label = say("Hand over {cards}", cards=some(count, caught[0].rank))
            choices.append(
                Choice(f"count-{count}", label, partial(self.seat.answer, caught[:count]))
            )
        return choices

    def _spec(self) -> Spec:
        choices = [one._replace(action=partial(self._play, one)) for one in self._choices()]
        lead = self.move.voice.tells(self.move.asked)
        return replace(self.seat.spec(), lead=lead, choices=choices)

    def _mark(self, choice: Choice) -> Mark:
        caught = self.move.caught
        right = (f"give-{caught[0].rank}", f"count-{len(caught)}") if caught else ("go-fish",)
        return judged(choice.id in right, choice.label, *self.topics)

    def key(self) -> Key:
        return {choice.id: self._mark(choice) for choice in self._choices()}

    def _play(self, choice: Choice) -> None:
        self.record(choice.id, self._mark(choice), self.hints_shown > 0)
        choice.action()
        if not self.session.unanswered:
            self._end(True, self.move.why())


class FindPuzzle(Puzzle):
    """Tap the rank or the player that answers a question about the deal."""

    def __init__(self, peeks: Peeks, question: Question, goal: str, hints: Sequence[str]) -> None:
        self.move = Move(peeks.position, peeks.position)
        question.check(self.move, peeks.hands)
        self.options, self._moment = question.options(self.move), question.when(self.move)
        right = next(option for option in self.options if option.right)
        answer = say("tap {seat}", seat=seat_name(right.seat or ""))
        if right.rank:
            answer = say("tap the {ranks}", ranks=plural(right.rank))
        super().__init__(peeks, goal, hints, answer, question.id)
        self._is_about(question.topic)

    def restart(self) -> None:
        """Back to the start."""
        super().restart()
        self._run, self._refusal = object(), ""

    def _spec(self) -> Spec:
        game = self.move.after
        return Spec(
            game,
            game.players[0],
            self._run,
            (),
            None if self.over else self._moment,
            dealer=self.move.dealer if self._moment == UNDEALT else None,
            prompt=say("Tap the cards.") if self.options[0].rank else say("Tap a player."),
            refusal=self._refusal,
            choices=[
                Choice(o.id, o.label, partial(self._pick, o), o.rank, o.seat) for o in self.options
            ],
        )

    def key(self) -> Key:
        return {one.id: judged(one.right, one.label, *self.topics) for one in self.options}

    def _pick(self, option: Option) -> None:
        self.record(option.id, self.key()[option.id], self.hints_shown > 0)
        self._refusal = "" if option.right else option.reply
        if option.right:
            self._end(True, option.reply)
