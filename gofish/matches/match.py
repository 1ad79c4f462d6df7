"""Full games at one table: dealing, links, watching and the coach."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gofish.engine.dealing import MOST_DIGITS, Shuffle
from gofish.engine.deck_files import deck_in
from gofish.engine.decks import Deck
from gofish.engine.game import Game
from gofish.engine.notation import write_asks
from gofish.i18n import say
from gofish.matches import links
from gofish.matches.coach import Coach
from gofish.matches.passing import passed
from gofish.matches.setup import Setup
from gofish.matches.watching import watched
from gofish.players.characters import CHARACTERS, EASIEST_FIRST
from gofish.players.faults import PlayerError
from gofish.players.simple import random_player
from gofish.players.turns import take_turn
from gofish.render.layout import UNDEALT
from gofish.table.controller import Controller
from gofish.table.matching import Matching, can_match
from gofish.table.move import Move
from gofish.table.replay import Replay
from gofish.table.series import Series
from gofish.table.session import Session
from gofish.table.spec import Choice, Spec

MOST_DECKS = 8


class Begun(NamedTuple):
    """A game as far as it has gone, and the table and the series that it is in."""

    setup: Setup
    series: Series
    history: list[Game]


class Match(Controller):
    """One table's games. A table that is handed a `game` takes no notice of the page's link."""

    def __init__(self, setup: Setup, game: Game | None = None) -> None:
        self.coached = False
        self.by_hand = False  # whether the player chose this table, at a pace that shows asks
        self.wants_to_answer: bool | None = None  # once they have said
        self.turned: set[str] = set()  # hands that lie the other way up from usual
        self._coach: Coach | None = None
        self.table_matches = False  # for those who only want to play
        self.decks: dict[str, Deck] = {}  # that the page has sent, by digest
        self._set_up(setup, game)

    def _set_up(self, setup: Setup, game: Game | None) -> None:
        self.follows_links = game is None
        self.given = game  # unless it is just a shuffle, which this table could have dealt
        if game and isinstance(game.deal_number, Shuffle) and not write_asks(game):
            self.given, setup = None, replace(setup, dealer=Move(game, game).dealer)
        self.usual = self.setup = self.wish = setup  # a wish waits for the Start button
        self._aside: Begun | None = None
        self._begin(setup, Series(setup.games), [game or setup.deal()], opened="")

    def give(self, game: Game) -> None:
        """Go on as if this table had been handed that game, with you in its first seat."""
        self._set_up(Setup.of(game, self.setup.opponent), game)

    def _begin(
        self,
        setup: Setup,
        series: Series,
        history: Sequence[Game],
        waiting: Sequence[Game] = (),
        opened: str | None = None,
    ) -> None:
        self.wish = self.wish if setup is self.setup else setup
        self.setup = setup
        self.opened = opened  # the link that began this game, or `None` if the player did
        self.turned &= {setup.you}  # a hand that was opened closes, and yours stays hidden
        self.paused = False
        self._fault = ""  # what went wrong in a learner's own player
        session = Session(history, setup.people, self._take_turn, self._answering(history[-1]))
        self.matchings = {name: Matching() for name in setup.people}
        for matching in self.matchings.values():
            matching.is_on = not self.table_matches
            if write_asks(session.game):
                matching.catch_up(session.game)
        is_fresh = session.game.deal_number is not None and not write_asks(session.game)
        start = UNDEALT if is_fresh else len(session.game.events)
        self.begin(self.seat_for(session, setup.you), series, setup.people, start)
        for after in waiting:
            session.play(after)
        self._open_play()
        self._begun_at = len(history) - 1

    def _open_play(self) -> None:
        if self.setup.friends:  # The device starts under its cover.
            self.sit(None)
            self.show_from(None)
        if self.setup.you:
            self.session.let_computer_play()

    @property
    def you_answer(self) -> bool:
        return self.by_hand if self.wants_to_answer is None else self.wants_to_answer

    def _answering(self, game: Game) -> Sequence[str]:
        """Several people would have to pass the device for every ask, so the table answers."""
        you_do = not self.table_matches if can_match(game) else self.you_answer
        return self.setup.people if you_do and not self.setup.friends else ()

    def matching_of(self, name: str) -> Matching | None:
        return self.matchings.get(name)

    def _take_turn(self, game: Game) -> Game | None:
        try:
            return take_turn(game, self.setup.strategy(game.turn or ""))
        except PlayerError as error:
            self._fault = str(error)
            return None

    # Starting games

    def start(self, setup: Setup, seed: int | str | None = None) -> None:
        """A new game, or a new series, at this table."""
        self._replace(setup, Series(setup.games), [setup.deal(seed)])

    def _replace(self, setup: Setup, series: Series, history: list[Game]) -> None:
        """A game or a series that is under way is put aside, so that a slip can be undone."""
        is_done = self.session.game.is_over and self.series.is_at_last_game
        is_begun = not self.untouched or self.series.number > 1
        aside = self.aside
        if aside is None and is_begun and not is_done:
            aside = Begun(self.setup, self.series, list(self.session.history))
        self._begin(setup, series, history)
        self._aside = aside

    @property
    def aside(self) -> Begun | None:
        """The game that this one replaced, until somebody asks in this one."""
        asked = self.session.history[self._begun_at : -1]
        return None if any(game.turn in self.setup.people for game in asked) else self._aside

    def deal(self, typed: str) -> None:
        """Start the deal whose number was typed."""
        self.start(self.setup, typed)

    def change(self, setup: Setup, quietly: bool = False) -> None:
        """Start again at another table, with the same deal number if you have not used it yet."""
        is_shared = setup.friends or self.setup.friends  # a hand that was seen could be another's
        is_unused = self.untouched and not is_shared
        self.start(setup, self.session.game.deal_number if is_unused else None)
        self.quiet = quietly

    @property
    def beaten(self) -> str:
        """The character whom you have just beaten, one against one."""
        game, setup = self.session.game, self.setup
        others = [name for name in game.players if name != setup.you]
        is_win = len(others) == 1 and game.winners == (setup.you,) and not setup.friends
        name = others[0]
        return name if is_win and name in CHARACTERS and setup.opponent == "memory" else ""

    @property
    def untouched(self) -> bool:
        """Whether starting again would lose none of your asks."""
        return all(game.turn not in self.setup.people for game in self.session.history[:-1])

    def take_over(self, move: int) -> None:
        """Play on from just before an earlier ask. Move 0 is the same deal again."""
        self._replace(self.setup, self.series, self.session.history[: move + 1])

    def _next_game(self) -> None:
        game = self.session.game
        series, seed = self.series.next(game), ((game.deal_number or 0) + 1) % 10**MOST_DIGITS
        # The series' own link goes on leading to it.
        self._begin(self.setup, series, [self.setup.deal(seed, series.number)], (), self.opened)
        self._aside = None

    def resume(
        self, game: Begun, waiting: Sequence[Game], opened: str | None, aside: Begun | None = None
    ) -> None:
        """Come back to a game as it stood. Nothing is played out, and a watched one is paused."""
        setup, _, history = game
        self._begin(*game, waiting, opened)
        self._aside = aside
        self.show_from(None if setup.friends else len([*history, *waiting][-1].events))
        self.paused, self.quiet = True, bool(setup.you) and self.untouched and not opened

    # Links

    def open_link(self, query: str) -> None:
        """Start the game that the page's address describes, unless it is on the table already."""
        keys = links.read_query(query)
        if not (keys and self.follows_links):
            return
        link = links.write_query(keys)
        if link not in (self.opened, self.link()):
            linked = links.read_link(keys, self.usual, self.setup, self.decks)
            self.by_hand = False
            self._replace(*linked)
        self.opened = link

    def learn_deck(self, text: str) -> Deck:
        """Somebody's own, which a link or a kept place is about to name."""
        deck = deck_in(text)
        self.decks = dict([*self.decks.items(), (deck.digest, deck)][-MOST_DECKS:])
        return deck

    def spent_keys(self) -> Sequence[str]:
        """What must leave the page's address, now that the player has started another game."""
        return links.KEYS if self.follows_links and self.opened is None else ()

    @property
    def _is_secret(self) -> bool:
        return bool(self.setup.friends)

    def link(self) -> str:
        """The query that rebuilds this game, if one can and it would give no friend's hand away."""
        if self._is_secret and not (self.session.game.is_over and self.series.is_at_last_game):
            return ""
        named = self.follows_links and isinstance(self.setup.opponent, str)
        return links.write_link(self.setup, self.series, self.session.game) if named else ""

    # Options

    def answer_yourself(self, on: bool) -> None:
        """Whether you hand over the cards and say "Go fish!" yourself."""
        self.wants_to_answer = on
        self._settle_answering()

    def _settle_answering(self) -> None:
        self.session.answering = self._answering(self.session.game)
        if self.session.unanswered and not self.session.answering:
            self.seat.answer(self.session.unanswered.caught)

    def let_the_table_match(self, on: bool) -> None:
        """Whether it sorts your hand, answers for you, and lays your books."""
        self.table_matches = on
        for matching in self.matchings.values():
            if matching.is_on == on:
                self.switch_matching(matching)
        self._settle_answering()

    def turn_over(self, *names: str) -> None:
        """Open these hands, or close them again."""
        self.turned.symmetric_difference_update(names)

    @property
    def coach(self) -> Coach | None:
        """The coach, if you asked for one and it is your turn."""
        game, you = self.session.game, self.seat.name
        if not self.coached or not you or game.turn != you or self.replay or self.seat.is_finding:
            return None
        if self._coach is None or self._coach.view != game.view(you):
            self._coach = Coach(game.view(you))
        return self._coach

    # The table

    def spec(self) -> Spec:
        """The dealer is marked until you have asked."""
        spec = super().spec()
        if (aside := self.aside) and not self.replay:
            undo = partial(self.resume, aside, (), None)
            back = Choice("last-game", say("Back to my last game"), undo, style="tool")
            spec = replace(spec, choices=[*spec.choices, back])
        if self.follows_links and self.untouched and not self.replay:
            return replace(spec, dealer=self.setup.dealer_of(self.series.number))
        return spec

    def _playing(self, spec: Spec) -> Spec:
        if self.setup.friends:
            spec = passed(spec, self)
        if self._fault:
            choice = Choice(
                "step-in", say("Make a random ask for it"), self._step_in, style="primary"
            )
            return replace(spec, refusal=self._fault, choices=[choice])
        if not spec.choices:
            return watched(spec, self.session, self.turned)
        if coach := self.coach:
            prompt = (
                spec.prompt
                if self.seat.picked
                else say("Coach: {advice}.", advice=coach.suggestion())
            )
            return replace(spec, prompt=prompt, choices=coach.marked(spec.choices))
        return spec

    def _step_in(self) -> None:
        self._fault = ""
        self.session.play(take_turn(self.session.game, random_player))
        self.session.let_computer_play()

    def _ended(self, spec: Spec) -> Spec:
        first = Choice("new-game", say("New game"), partial(self.start, self.setup))
        if not self.series.is_at_last_game:
            first = Choice("next-game", say("Next game"), self._next_game)
        again = Choice("same-deal", say("Same deal again"), partial(self.take_over, 0))
        if (beaten := self.beaten) and self.follows_links and self.series.games == 1:
            name = (*EASIEST_FIRST, "expert")[EASIEST_FIRST.index(beaten) + 1]
            label = say("Play the expert") if name == "expert" else say("Play {name}", name=name)
            onward = Choice("next-opponent", label, partial(self.start, self.setup.against(name)))
            first, again = onward, first
        return replace(spec, choices=[first._replace(style="primary"), *spec.choices, again])

    def _replay_tools(self, replay: Replay) -> list[Choice]:
        tools = super()._replay_tools(replay)
        if self.setup.you and replay.move < replay.moves:
            take_over = partial(self.take_over, replay.move)
            tools.insert(0, Choice("take-over", say("Take over"), take_over, style="tool"))
        return tools
