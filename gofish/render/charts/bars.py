"""Chances as labelled bars. They carry their own colours, so they suit any theme or notebook."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gofish.engine.position import Ask
from gofish.i18n import figure, say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import wanted, who
from gofish.render.html import Markup, tag

GOLD = "#f2c14e"
_BOARD = (
    "background-color:#14583f;color:#fff;border-radius:12px;padding:10px 14px;margin:8px 0;"
    "font-family:system-ui,sans-serif;font-size:15px;line-height:1.3;text-align:left"
)


class Bar(NamedTuple):
    """One row: `share` of the full width is filled, and `value` is that in words."""

    label: object
    share: float
    value: str
    colour: str = GOLD


def percent(chance: float, places: int = 1) -> str:
    """As in "40.5%". Only a certainty is "0%" or "100%", so anything else stops just short."""
    if chance in (0, 1):
        return figure(chance, ".0%")
    step = 10 ** -(places + 2)
    sign = "<" if chance < step / 2 else ">" if chance >= 1 - step / 2 else ""
    return sign + figure(min(max(chance, step), 1 - step), f".{places}%")


def bars(rows: Iterable[Bar], title: str = "", note: str = "") -> Markup:
    """A bar chart in plain HTML, which a screen reader reads as labels and values."""
    return tag(
        "div",
        title and tag("b", title),
        map(_bar, rows),
        note and tag("div", note, style="color:#ffe29a;font-size:14px;margin-top:6px"),
        class_="gofish-bars",
        style=_BOARD,
    )


def _bar(bar: Bar) -> Markup:
    width = f"{max(0, min(bar.share, 1)):.2%}"
    size = f"height:14px;width:{width};min-width:{2 if bar.share else 0}px"
    fill = tag("div", style=f"{size};border-radius:4px;background-color:{bar.colour}")
    return tag(
        "div",
        tag("span", bar.label, style="width:34%;max-width:190px"),
        tag("div", fill, style="flex:1;margin:0 8px;border-radius:4px;background-color:#0b3a29"),
        tag("b", bar.value, style="width:4.6em;text-align:right"),
        style="display:flex;align-items:center;margin:6px 0",
    )


def odds_picture(chances: Mapping[Ask, float], note: str) -> Markup:
    """Each ask's chance of a catch, likeliest first."""
    several = len({ask.player for ask in chances}) > 1
    rows = []
    for ask, chance in sorted(chances.items(), key=lambda each: -round(each[1], 3)):
        what = capital(wanted(ask.rank, ask.suit))
        label = say("{what} from {player}", what=what, player=who(ask.player)) if several else what
        rows.append(Bar(label, chance, percent(chance)))
    return tag("div", bars(rows, say("Chance of a catch"), note), style="max-width:676px")
