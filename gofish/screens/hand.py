"""Screens with no game: some cards to choose from, and a picture."""

from dataclasses import dataclass
from functools import partial

from gofish.engine.cards import Card, Family, Hand, codes, rank_code
from gofish.i18n import say
from gofish.i18n.nouns import card_name, plural
from gofish.render.art.cards import card_url
from gofish.render.html import Markup, tag
from gofish.screens.panel import Panel

SELECTS = ("card", "rank", "many")

Value = Card | str | Hand | None


@dataclass
class HandPanel(Panel):
    """`value` is the chosen card, rank or hand. The page's script fills in each card's picture."""

    cards: Hand
    select_by: str | None = None
    value: Value = None
    description: str = ""
    is_disabled: bool = False

    def draw(self) -> Markup:
        groups = [Hand([card]) for card in self.cards]
        if self.select_by == "rank":
            groups = [self.cards.of(rank) for rank in self.cards.ranks]
        return tag(
            "div",
            self.description and tag("b", self.description),
            [*map(self._group, groups)] or tag("em", say("no cards")),
            class_="gofish-cards",
            role="group",
            aria_label=self.description or say("Cards"),
        )

    def _group(self, cards: Hand) -> Markup:
        images = [tag("img", data_card=code) for code in codes(cards)]
        if isinstance(rank := cards[0].rank, Family):
            apart = rank.deck.differs and "margin-left:2px"
            images = [tag("img", src=card_url(card), alt="", style=apart) for card in cards]
        name, [id, *_] = ", ".join(map(card_name, cards)), codes(cards)
        if not self.select_by:
            return tag("span", images, role="img", aria_label=name)
        value: Value = cards[0]
        is_chosen = self.value == value
        if self.select_by == "rank":
            value, id = rank, rank_code(rank)
            name, is_chosen = f"{plural(rank)}: {name}", self.value == rank
        elif isinstance(self.value, Hand):
            is_chosen, chosen = cards[0] in self.value, {*self.value} ^ {*cards}
            value = Hand(card for card in self.cards if card in chosen)
        return self.button(
            f"pick-{id}",
            images,
            partial(setattr, self, "value", value),
            pressed=is_chosen,
            disabled=self.is_disabled,
            aria_label=name,
            data_repeat=True,
        )


class PicturePanel(Panel):
    html = Markup()

    def draw(self) -> Markup:
        return self.html
