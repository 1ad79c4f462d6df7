"""Chances as labelled bars. They carry their own colours, so they suit any theme or notebook."""

from collections.abc import Mapping

from gofish.engine.position import Ask
from gofish.i18n import figure, say
from gofish.i18n.grammar import capital
from gofish.i18n.nouns import wanted, who
from gofish.render.html import Markup, tag

_BOARD = (
    "background-color:#14583f;color:#fff;border-radius:12px;padding:10px 14px;margin:8px 0;"
    "font-family:system-ui,sans-serif;font-size:15px;line-height:1.3;text-align:left"
)


def percent(chance: float, places: int = 1) -> str:
    """As in "40.5%". Only a certainty is "0%" or "100%", so anything else stops just short."""
    if chance in (0, 1):
        return figure(chance, ".0%")
    step = 10 ** -(places + 2)
    sign = "<" if chance < step / 2 else ">" if chance >= 1 - step / 2 else ""
    return sign + figure(min(max(chance, step), 1 - step), f".{places}%")


def _bar(label: str, chance: float) -> Markup:
    size = f"height:14px;width:{max(0, min(chance, 1)):.2%};min-width:{2 if chance else 0}px"
    fill = tag("div", style=f"{size};border-radius:4px;background-color:#f2c14e")
    return tag(
        "div",
        tag("span", label, style="width:34%;max-width:190px"),
        tag("div", fill, style="flex:1;margin:0 8px;border-radius:4px;background-color:#0b3a29"),
        tag("b", percent(chance), style="width:4.6em;text-align:right"),
        style="display:flex;align-items:center;margin:6px 0",
    )


def odds_picture(chances: Mapping[Ask, float], note: str) -> Markup:
    """Each ask's chance of a catch, likeliest first. A screen reader reads labels and values."""
    several = len({ask.player for ask in chances}) > 1
    rows = []
    for ask, chance in sorted(chances.items(), key=lambda each: -round(each[1], 3)):
        what = capital(wanted(ask.rank, ask.suit))
        label = say("{what} from {player}", what=what, player=who(ask.player)) if several else what
        rows.append(_bar(label, chance))
    title = tag("b", say("Chance of a catch"))
    under = note and tag("div", note, style="color:#ffe29a;font-size:14px;margin-top:6px")
    chart = tag("div", title, rows, under, class_="gofish-bars", style=_BOARD)
    return tag("div", chart, style="max-width:676px")
