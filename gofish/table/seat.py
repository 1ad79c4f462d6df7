"""One person's controls at a game: making their asks, and answering the others'."""

from dataclasses import replace
from functools import partial

from gofish.engine.cards import Card, Hand, rank_code
from gofish.engine.events import Asked, TurnPassed
from gofish.engine.position import Ask, Cards
from gofish.i18n import say
from gofish.i18n.breaches import Breach
from gofish.i18n.nouns import card_name, plural, wanted, who
from gofish.render.narration import Voice
from gofish.table.move import Move
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec


class Seat:
    """The seat with this `name`. With none, you watch."""

    def __init__(self, session: Session, name: str | None) -> None:
        self.session, self.name = session, name
        self.picked: Ask | None = None  # the ask that you have begun to make
        self.breach: Breach | None = None  # why your last choice was refused

    @property
    def is_finding(self) -> bool:
        """Whether it is held at an earlier moment, to find a book."""
        return False

    def ask(self, ask: Ask) -> None:
        """Make your ask."""
        self.picked, self.breach = None, self.session.ask(self.name, ask)

    def answer(self, cards: Cards) -> None:
        """Hand over these cards, or say "Go fish!" with none."""
        self.breach = self.session.answer(self.name, cards)

    def spec(self) -> Spec:
        """The table as this seat sees it, with whatever it can do now."""
        session, you = self.session, self.name
        refusal = str(self.breach or "")
        spec = Spec(session.game, you, session.run, [you] if you else [], refusal=refusal)
        if move := session.unanswered:
            spec = replace(spec, game=move.after, moment=move.moment(Asked))
            return self._answering(spec, move) if move.asked.target == you else spec
        return self._asking(spec, you) if you and session.game.turn == you else spec

    def _answering(self, spec: Spec, move: Move) -> Spec:
        _, you, asked, suit = move.asked
        hand = move.before.hand(you)
        choices = [Choice("go-fish", say("Go fish!"), partial(self.answer, ()))]
        for rank in hand.ranks:
            cards, label = tuple(hand.of(rank)), say("Hand over your {ranks}", ranks=plural(rank))
            if suit and move.caught and rank == asked:
                cards, label = move.caught, say("Hand over {cards}", cards=wanted(rank, suit))
            choices.append(
                Choice(f"give-{rank_code(rank)}", label, partial(self.answer, cards), rank)
            )
        what = card_name((asked, suit)) if suit else plural(asked)
        return replace(
            spec,
            prompt=say('Tap your {what} to hand over, or say "Go fish!".', what=what),
            choices=choices,
        )

    def _ranks_to_ask(self, hand: Hand) -> list[Choice]:
        return [
            Choice(
                f"ask-{rank_code(rank)}",
                say("Ask for {what}", what=plural(rank)),
                partial(self._pick, Ask(rank)),
                rank,
                style="picked" if self.picked and self.picked.rank == rank else "",
            )
            for rank in hand.ranks
        ]

    def _asking(self, spec: Spec, you: str) -> Spec:
        """An ask is a rank, then a suit if cards are named, then a player if there are several."""
        game, picked, voice = spec.game, self.picked, Voice(spec.game, you)
        choices = self._ranks_to_ask(game.hand(you))
        if picked is None:
            history = self.session.history
            again = len(history) > 1 and not Move(*history[-2:]).find(TurnPassed)
            prompt = say("Tap a card.") if again else say("Tap a card to ask.")
            return replace(spec, lead=voice.why_your_turn(game), prompt=prompt, choices=choices)
        if game.rules.named_card and not picked.suit:
            for suit in dict.fromkeys(a.suit for a in game.legal_asks() if a.rank == picked.rank):
                action = partial(self._pick, Ask(picked.rank, None, suit))
                card = Card(picked.rank, suit or "")
                choices.append(
                    Choice(
                        f"suit-{suit}",
                        say("Ask for {what}", what=wanted(*card)),
                        action,
                        badge=str(card),
                    )
                )
            return replace(
                spec,
                prompt=say("Which of the {ranks}?", ranks=plural(picked.rank)),
                choices=choices,
            )
        for place, name in enumerate(game.players):
            if name != you:
                action = partial(self.ask, picked._replace(player=name))
                choices.append(
                    Choice(
                        f"seat-{place}", say("Ask {player}", player=who(name)), action, seat=name
                    )
                )
        prompt = say(
            "Who will you ask for {what}? Tap a player.", what=wanted(picked.rank, picked.suit)
        )
        return replace(spec, prompt=prompt, choices=choices)

    def _pick(self, ask: Ask) -> None:
        self.picked, self.breach, game = ask, None, self.session.game
        if len(game.players) == 2 and (ask.suit or not game.rules.named_card):
            self.ask(ask)
