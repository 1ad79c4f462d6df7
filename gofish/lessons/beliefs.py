"""For each of the `TOPICS`: what a learner who gets it wrong believes, and what a teacher can do.

A mark names a topic, and not the answer that was given. So a belief's words must cover every
wrong answer that counts against its topic. Where those have little in common, it is a doubt.
"""

from typing import NamedTuple

from gofish.i18n import N_, say, say_count


class Belief(NamedTuple):
    """`wrong` goes after "think that", or after "are unsure" if it `is_doubt`."""

    name: str  # of the topic, which gives no answer away
    wrong: str
    say: str  # to the class
    do: str  # with real cards, or on the projector
    is_doubt: bool = False

    def held_by(self, count: int, total: int) -> str:
        """As in "9 of 28 think that any book earns another turn"."""
        wrong = say(self.wrong)
        if self.is_doubt:
            return say_count(
                "{count} of {total} is unsure {what}.",
                "{count} of {total} are unsure {what}.",
                count,
                total=total,
                what=wrong,
            )
        return say_count(
            "{count} of {total} thinks that {what}.",
            "{count} of {total} think that {what}.",
            count,
            total=total,
            what=wrong,
        )


BELIEFS = {
    "cards-each": Belief(
        N_("How many cards each"),
        N_("how many cards each player gets"),
        N_("Two players get seven cards each. Three or more get five each."),
        N_("Deal to two pupils, then to four, while the class counts aloud."),
        is_doubt=True,
    ),
    "stock-size": Belief(
        N_("The size of the stock"),
        N_("how many cards are left for the stock"),
        N_("Every card that is not dealt goes in the stock. Take all the hands away from 52."),
        N_("Write 52 on the board, and take away one hand at a time."),
        is_doubt=True,
    ),
    "who-first": Belief(
        N_("Who asks first"),
        N_("who asks first"),
        N_("The player on the dealer's left asks first."),
        N_(
            "Stand four pupils in a ring. Hand one the deck, "
            "and have the class point to who starts."
        ),
        is_doubt=True,
    ),
    "dealt-book": Belief(
        N_("A book in the deal"),
        N_("a dealt book is replaced, or stays in your hand"),
        N_("A dealt book goes down at once, and you draw nothing in its place."),
        N_("Deal a hand with a book in it. Lay the book down, and count what is left."),
    ),
    "allowed-ask": Belief(
        N_("What you may ask for"),
        N_("you may ask for a suit, a single card, or a rank that you don't hold"),
        N_("Ask for a rank that is in your hand. Suits don't matter."),
        N_("Hold up three cards, and have the class list every ask that they allow."),
    ),
    "after-catch": Belief(
        N_("After a catch"),
        N_("a catch ends your turn, or that you draw after it"),
        N_("After a catch you draw nothing, and you ask again."),
        N_('Play three catches in a row, and have the class call "Again!" after each.'),
    ),
    "hand-over": Belief(
        N_("Handing cards over"),
        N_("you can choose what to hand over"),
        N_("Hand over every card of the rank that was asked for, and nothing else."),
        N_("Give a pupil three sevens, ask for sevens, and count them as they come across."),
    ),
    "unlucky-fish": Belief(
        N_("An unlucky fish"),
        N_("what happens when you fish a rank that you did not ask for"),
        N_("If you draw a different rank, you keep the card and your turn ends."),
        N_("Say the ask aloud, turn the top card over, and have the class say if they match."),
        is_doubt=True,
    ),
    "draw-one": Belief(
        N_("Going fishing"),
        N_("you fish until you match, draw nothing, or put the card back"),
        N_('"Go fish!" means one card. You keep it, whatever it is.'),
        N_("Miss an ask, draw one card, and put the stock out of reach."),
    ),
    "lucky-fish": Belief(
        N_("Who asks after a lucky fish"),
        N_("whether a lucky fish keeps your turn"),
        N_(
            "Fishing does not always end your turn. Draw the rank that you asked for, "
            "and ask again."
        ),
        N_("Play the same miss twice: once with the asked rank on top of the stock, once without."),
        is_doubt=True,
    ),
    "lucky-draw": Belief(
        N_("What to do with a lucky fish"),
        N_("what to do with a lucky fish"),
        N_("Show a lucky fish to everyone, keep it, and ask again."),
        N_("Put the asked rank on top of the stock, and have a pupil act out each part."),
        is_doubt=True,
    ),
    "which-book": Belief(
        N_("What makes a book"),
        N_("which cards make a book"),
        N_("A book is all four cards of one rank. A pair is not a book, and nor are three."),
        N_("Hold up two kings, then three, then four. The class calls out when it is a book."),
        is_doubt=True,
    ),
    "book-no-turn": Belief(
        N_("Who asks after a book"),
        N_("any book earns another turn"),
        N_("A book earns a point, not a turn. Only a catch or a lucky fish lets you ask again."),
        N_('Fish a card that makes a book of another rank. Ask: "Is that what I asked for?"'),
    ),
    "your-empty-hand": Belief(
        N_("Your hand runs out"),
        N_("your empty hand wins, puts you out, or gets a whole new hand"),
        N_(
            "An empty hand wins nothing. When your turn starts, draw one card and ask for its rank."
        ),
        N_("Lay down your last four cards, and count how many books are still to be made."),
    ),
    "their-empty-hand": Belief(
        N_("Another hand runs out"),
        N_("a player who gives away their last card wins, is out, or draws at once"),
        N_("A player with no cards waits for their own turn, and then draws one."),
        N_("Take a pupil's last card, finish your turn, and only then let them draw."),
    ),
    "skipped": Belief(
        N_("Whose turn, with four players"),
        N_("who asks next when there are more than two players"),
        N_(
            "The turn moves left. It skips a player only if they have no cards and there is no "
            "stock."
        ),
        N_("Pass the turn round a ring of four pupils, one of whom has no cards."),
        is_doubt=True,
    ),
    "empty-stock": Belief(
        N_("The stock runs out"),
        N_("the game ends with the stock, or that books are shuffled back"),
        N_("When the stock runs out, play on. The game ends when all 13 books are down."),
        N_("Take the stock away, count the books, and ask where the other cards are."),
    ),
    "who-wins": Belief(
        N_("Who wins"),
        N_("how books are counted to find the winner"),
        N_("Each book is one point, and kings score no more than twos. Most books wins."),
        N_("Put books of aces and kings beside three low books, and count the piles."),
        is_doubt=True,
    ),
    "sure-catch": Belief(
        N_("Listening to asks"),
        N_("what another player's ask tells them"),
        N_("A player can only ask for a rank that they hold. So every ask shows you a card."),
        N_('Stop after each ask, and ask the class: "What do we know now?"'),
        is_doubt=True,
    ),
}
