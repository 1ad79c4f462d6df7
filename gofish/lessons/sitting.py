"""You at a table with computer players: making your asks, and answering theirs."""

from collections.abc import Callable
from functools import partial

from gofish.engine.cards import Card, plural
from gofish.engine.events import Asked, Fished, HandedOver, Refilled, TurnPassed
from gofish.engine.game import Game
from gofish.engine.phrases import number, some, wanted
from gofish.engine.position import Ask
from gofish.lessons.case import Case
from gofish.lessons.stage import Choice, Stage
from gofish.render.words import Voice

Others = Callable[[Game], Game | None]  # plays one ask for the seat on turn, or `None` to wait


class Sitting:
    """One game in progress. `history` holds the game before each ask, and then as it stands."""

    def __init__(
        self, game: Game, you: str | None, others: Others, you_answer: bool = False
    ) -> None:
        self.history, self.you, self.others, self.you_answer = [game], you, others, you_answer
        self.unanswered: Case | None = None  # an ask that waits for your answer
        self.picked: Ask | None = None  # the ask that you have begun to make
        self.refusal = ""
        self.run = object()

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.history[-1]

    @property
    def cases(self) -> list[Case]:
        """Each ask so far."""
        return list(map(Case, self.history, self.history[1:]))

    def ask(self, rank: object, player: object = None, suit: object = None) -> None:
        """Make your ask, or note why the rules forbid it. Then let the others play."""
        self.picked, self.refusal = None, ""
        try:
            self.history.append(self.game.ask(rank, player, suit))
        except ValueError as error:
            self.refusal = str(error)
        else:
            self.let_others_play()

    def let_others_play(self, most: int = 200) -> None:
        """Play on until you are needed, or for `most` asks."""
        for _ in range(most):
            if self.unanswered or self.game.turn in (None, self.you):
                return
            if (after := self.others(self.game)) is None:
                return
            case = Case(self.game, after)
            if self.you_answer and case.asked.target == self.you:
                self.unanswered = case
            else:
                self.history.append(after)

    def answer(self, cards: tuple[Card, ...]) -> None:
        """Hand over these cards, or say "Go fish!" with none."""
        if case := self.unanswered:
            self.refusal = "" if cards == case.caught else _why_not(case, cards)
            if not self.refusal:
                self.history.append(case.after)
                self.unanswered = None
                self.let_others_play()

    def stage(self) -> Stage:
        """The table, with whatever you can do now."""
        game, moment, prompt, choices = self.game, None, "", []
        if case := self.unanswered:
            game, moment = case.after, case.moment(Asked)
            what = wanted(case.asked.rank, case.asked.suit)
            prompt = f'Tap your {what.removeprefix("the ")} to hand over, or say "Go fish!".'
            choices = self._answers(case)
        elif self.you and game.turn == self.you:
            prompt, choices = self._asks(self.you)
        hands = [self.you] if self.you else []
        return Stage(
            game,
            self.you,
            self.run,
            hands,
            moment,
            prompt=prompt,
            refusal=self.refusal,
            choices=choices,
        )

    def _answers(self, case: Case) -> list[Choice]:
        hand, suit = case.before.hand(case.asked.target), case.asked.suit
        choices = [Choice("Go fish!", partial(self.answer, ()))]
        for rank in hand.ranks:
            cards, label = tuple(hand.of(rank)), f"Hand over your {plural(rank)}"
            if suit and case.caught and rank == case.asked.rank:
                cards, label = case.caught, f"Hand over {wanted(rank, suit)}"
            choices.append(Choice(label, partial(self.answer, cards), rank))
        return choices

    def _asks(self, you: str) -> tuple[str, list[Choice]]:
        """An ask is a rank, then a suit if cards are named, then a player if there are several."""
        game, picked = self.game, self.picked
        choices = [
            Choice(
                f"Ask for {plural(rank)}",
                partial(self._pick, Ask(rank)),
                rank,
                style="picked" if picked and picked.rank == rank else "",
            )
            for rank in game.hand(you).ranks
        ]
        if picked is None:
            why = self.why_your_turn()
            return f"{why} Tap a card{'' if 'ask again' in why else ' to ask'}.", choices
        if game.rules.named_card and not picked.suit:
            asks = dict.fromkeys(ask._replace(player=None) for ask in game.legal_asks())
            for ask in [ask for ask in asks if ask.rank == picked.rank]:
                label, card = (
                    f"Ask for {wanted(ask.rank, ask.suit)}",
                    Card(ask.rank, ask.suit or ""),
                )
                choices.append(Choice(label, partial(self._pick, ask), badge=str(card)))
            return f"Which of the {plural(picked.rank)}?", choices
        for name in [name for name in game.players if name != you]:
            action = partial(self.ask, *picked._replace(player=name))
            choices.append(Choice(f"Ask {Voice(game, you).name(name)}", action, seat=name))
        return f"Who will you ask for {wanted(picked.rank, picked.suit)}? Tap a player.", choices

    def _pick(self, ask: Ask) -> None:
        self.picked, self.refusal = ask, ""
        if len(self.game.players) == 2 and (ask.suit or not self.game.rules.named_card):
            self.ask(*ask)

    def why_your_turn(self) -> str:
        """What gave you the turn."""
        voice, drew = Voice(self.game, self.you), ""
        for event in reversed(self.game.events):
            match event:
                case Refilled(self.you, cards):
                    drew = f" Your hand was empty, so you drew {number(len(cards))}."
                case HandedOver():
                    return f"A catch, so you ask again!{drew}"
                case Fished(lucky=True):
                    return f"A lucky fish, so you ask again!{drew}"
                case TurnPassed(player, _):
                    why = (
                        "missed"
                        if self.game.hand_size(player) or self.game.stock
                        else "has no cards"
                    )
                    return f"{voice.subject(player)} {why}, so it is your turn.{drew}"
        return f"It is your turn.{drew}"


def _why_not(case: Case, cards: tuple[Card, ...]) -> str:
    asked, caught = case.asked, case.caught
    what = wanted(asked.rank, asked.suit)
    if not caught:
        return f'You were asked for {what}, and have none. Keep your cards, and say "Go fish!".'
    held = what if asked.suit else some(len(caught), asked.rank)
    if not cards:
        return f'You do have {held}, so you can\'t say "Go fish!". You must tell the truth.'
    if cards[0].rank != asked.rank:
        return f"You were asked for {what}, not {plural(cards[0].rank)}. Hand over {held}."
    return f"You have {held}, and can't keep any back. Hand over every one."
