"""Cards and pictures, as widgets that go with ipywidgets' own."""

from typing import Any

from ipywidgets import HTML, ValueWidget
from traitlets import Any as AnyTrait
from traitlets import Enum, TraitError, Unicode, observe, validate

from gofish.engine.cards import Card, Hand, codes
from gofish.engine.decks import STANDARD, Deck, read_deck
from gofish.hosts.jupyter.widget import ScreenWidget
from gofish.i18n import say
from gofish.i18n.text import quoted
from gofish.render.html import Markup, tag
from gofish.render.pictures import small_row
from gofish.screens.hand import SELECTS, HandPanel, PicturePanel, Value
from gofish.screens.screen import Screen


class Cards(ScreenWidget, ValueWidget):  # type: ignore[misc]
    """Some cards, face up. With `select`, `value` is the chosen "card", "rank", or "many" cards."""

    needs_kernel = True
    cards = AnyTrait(Hand())
    select = Enum(SELECTS, default_value=None, allow_none=True)
    value = AnyTrait(None)
    description = Unicode()

    def __init__(
        self, cards: object = (), select: str | None = None, deck: Deck | None = None, **traits: Any
    ) -> None:
        self.deck = read_deck(deck)
        self._panel, self._is_made = HandPanel(Hand()), False
        value = traits.pop("value", None)
        super().__init__(Screen(beside=self._panel, kind="plain"), **traits)
        self.cards, self.select, self.value = cards, select, value
        self._is_made = True
        self._show(None)

    @validate("cards")
    def _read_cards(self, proposal: Any) -> Hand:
        try:
            cards = Hand(self.deck.read_cards(proposal.value))
        except ValueError as mistake:
            raise TraitError(str(mistake)) from None
        if twice := [card for place, card in enumerate(cards) if card in cards[:place]]:
            raise TraitError(say("There is only one {card}.", card=twice[0]))
        return cards

    @validate("value")
    def _read_value(self, proposal: Any) -> Value:
        typed, deck = proposal.value, self.deck
        read = {"card": self._read_card, "rank": deck.read_rank}
        try:
            if self.select == "many":
                value: Any = Hand(deck.read_cards(typed, {*deck.cards} - {*self.cards}))
            else:
                value = None if typed is None else read.get(self.select or "", str)(typed)
        except ValueError as mistake:
            raise TraitError(str(mistake)) from None
        on_show = self._on_show(value)
        if on_show != value and not (self.select == "many" and {*on_show} == {*value}):
            raise TraitError(say("{typed} can't be chosen here.", typed=quoted(typed)))
        return on_show  # type: ignore[no-any-return]

    def _read_card(self, typed: object) -> Card:
        copies = self.deck.copies(typed)
        return next((card for card in copies if card in self.cards), copies[0])

    def _on_show(self, value: Any) -> Any:
        """As much of a choice as the cards still have."""
        if self.select == "many":
            return Hand(card for card in self.cards if isinstance(value, Hand) and card in value)
        offered = {"card": self.cards, "rank": self.cards.ranks}.get(self.select or "", ())
        return value if value in offered else None

    @observe("cards", "select", "value", "description", "disabled")
    def _show(self, _change: object) -> None:
        if not self._is_made:
            return
        with self._lock:
            value = self._on_show(self.value)
            wanted = HandPanel(self.cards, self.select, value, self.description, self.disabled)
            if wanted != self._panel:
                vars(self._panel).update(vars(wanted))
                self.redraw()

    def followed(self) -> dict[str, object]:
        return {"value": self._panel.value}

    def still(self) -> Markup:
        chosen = self.value and say("Your answer: {answer}", answer=self.value)
        row = small_row(codes(self.cards)) if self.deck is STANDARD else repr(self.cards)
        return tag("p", self.description, " ", row, " ", chosen or "")

    def __repr__(self) -> str:
        keywords = f", select={self.select!r}, value={self.value!r}" if self.select else ""
        if self.deck is not STANDARD:
            return f"Cards({[*map(repr, self.cards)]}{keywords}, deck={self.deck})"
        return f"Cards({' '.join(codes(self.cards))!r}{keywords})"


class Picture(ScreenWidget):
    """A still of a game, a view, a hand, odds or results. Setting `value` redraws it in place."""

    needs_kernel = True
    value = AnyTrait(None)

    def __init__(self, value: object = None, **traits: Any) -> None:
        self._panel = PicturePanel()
        super().__init__(Screen(beside=self._panel, kind="plain"), **traits)
        self.value = value

    @validate("value")
    def _check(self, proposal: Any) -> object:
        if proposal.value is not None and not hasattr(proposal.value, "_repr_html_"):
            words = say(
                "{typed} has no picture. Try a game or a hand.", typed=quoted(proposal.value)
            )
            raise TraitError(words)
        return proposal.value

    @observe("value")
    def _show(self, _change: object) -> None:
        self._panel.html = Markup("" if self.value is None else self.value._repr_html_())
        self.redraw()

    def still(self) -> Markup:
        return self._panel.html

    _repr_html_ = still

    def __repr__(self) -> str:
        return f"Picture({self.value!r})"


class Still(HTML):  # type: ignore[misc]
    """A picture that is plain HTML at the end of a cell. It becomes a widget only in a box."""

    def open(self) -> None:
        """Not yet."""

    @property
    def model_id(self) -> str:
        super().open()
        return str(self.comm.comm_id)

    def _repr_html_(self) -> str:
        return str(self.value)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.value, "text/plain": repr(self)}

    def __repr__(self) -> str:
        return "<A picture of cards>"
