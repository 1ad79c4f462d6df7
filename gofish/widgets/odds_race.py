"""The last question of the odds page, which it takes whole games to answer."""

from random import Random

from markupsafe import Markup

from gofish.engine.cards import RANKS, Card
from gofish.engine.dealing import deal
from gofish.engine.phrases import number
from gofish.engine.position import Ask
from gofish.engine.views import View
from gofish.players.counting import Count
from gofish.players.knowledge import Knowledge
from gofish.players.simple import memory_player
from gofish.render.chances import BLUE, GOLD, Bar, bars, percent
from gofish.render.html import join, tag
from gofish.render.pictures import cards_picture
from gofish.widgets.odds_base import Question


def likeliest_player(view: View, rng: Random) -> Ask:
    """Always makes the ask with the best chance of a catch, by a quick count."""
    asks = view.legal_asks()
    rng.shuffle(asks)
    return max(asks, key=Count(view).chance)


class LikeliestAsk(Question):
    """Why can the likeliest ask be the wrong one?"""

    setting = (
        "Two players take every sure catch. When there is none, Greedy makes the likeliest ask, "
        "and Chancy just picks one that could catch."
    )
    question = "Over thousands of games, who wins more?"
    guesses = ("Greedy", "Chancy", "They are level")
    answer = guesses[1]
    trials = "games"
    batches = (10, 20, 50, 100)
    batch = 3
    ranks = 6

    def try_once(self) -> None:
        players = {"Greedy": likeliest_player, "Chancy": memory_player}
        game = deal(
            players=players, dealer=[*players][self.tried % 2], seed=self.rng.getrandbits(40)
        )
        while name := game.turn:
            view = game.view(name)
            ask = players[name](view, self.rng)
            if view.stock_size:  # after that, every ask catches
                knows = Knowledge(view)
                if knows.known_to_hold(ask):
                    self.tally[ask.player, "gave"] += 1
                else:
                    self.tally[name, "guessed"] += 1
                    self.tally[name, "caught"] += bool(game.hand(ask.player or "").of(ask.rank))
            game = game.ask(*ask)
        self.tally[game.winners[0], "won"] += 1

    def found(self) -> Markup:
        colours = {"Greedy": GOLD, "Chancy": BLUE}
        caught, gave, won = [], [], []
        for name, colour in colours.items():
            share = self.tally[name, "caught"] / max(self.tally[name, "guessed"], 1)
            caught.append(Bar(name, share, percent(share), colour))
            each = self.tally[name, "gave"] / self.tried
            gave.append(Bar(name, each / 10, f"{each:.1f}", colour))
            wins = self.tally[name, "won"]
            won.append(Bar(name, wins / self.tried, f"{wins:,}", colour))
        lead = abs(self.tally["Greedy", "won"] - self.tally["Chancy", "won"])
        luck = "A gap this small could be luck. Try more games!"
        if lead > 2 * self.tried**0.5:
            luck = "A gap this big is seldom just luck."
        return join(
            bars(caught, "Guesses that caught"),
            bars(gave, "Sure catches given away in a game"),
            bars(won, f"Wins in {self.tried:,} games", luck),
        )

    def count(self) -> Markup:
        others = [Card(rank, "H") for rank in RANKS[: self.ranks - 1]]
        secret = 1 / self.ranks
        return join(
            tag(
                "p",
                "Every ask tells the other player what you hold. The likeliest ask is often for a "
                "rank that you haven't tried yet, so Greedy tells more secrets. Here is what one "
                "costs. Say you hold three kings, and it is Chancy's turn, with the last king and "
                "no other clues.",
            ),
            self.choose("Ranks in Chancy's hand", "ranks", 2, 10),
            cards_picture([*others, Card("K", "C")], 44),
            bars(
                [
                    Bar("You asked for kings", 1, percent(1)),
                    Bar("You kept quiet", secret, percent(secret), BLUE),
                ],
                "The chance that the next ask takes your kings",
                f"With no clue, kings are just one pick out of {number(self.ranks)}.",
            ),
        )
