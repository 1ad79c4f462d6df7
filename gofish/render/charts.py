"""A tournament's chart. It brings its own background, so it reads the same in any theme."""

import re
import warnings
from collections.abc import Sequence
from io import StringIO

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import PercentFormatter
from matplotlib.transforms import offset_copy

from gofish.render.html import svg_url, tag

Row = tuple[str, float, float, float]  # a name, its win rate, and the two ends of its interval

PAPER, INK, FAINT, LEADER, OTHERS = "#fffdf6", "#1d2a26", "#55615c", "#f2b63c", "#7cc0a5"


def win_chart(rows: Sequence[Row], leads: Sequence[str], even: float) -> Figure:
    """A bar and a 95% interval for each player. `leads` says what each lead over the next is."""
    names, rates, lows, highs = zip(*rows, strict=True)
    places = range(len(rows))
    width = 6.7 + 0.085 * max(map(len, names))
    margins = ConstrainedLayoutEngine(w_pad=0.16, h_pad=0.1)
    figure = Figure((width, 1.05 + 0.36 * len(rows)), facecolor=PAPER, layout=margins)
    axes = figure.add_subplot(facecolor=PAPER)
    axes.barh(places, rates, 0.68, color=[LEADER if r == rates[0] else OTHERS for r in rates])
    axes.hlines(places, lows, highs, color=INK)
    axes.plot([*lows, *highs], [*places, *places], "|", color=INK, markersize=9)
    axes.axvline(even, color=FAINT, linestyle=":")
    axes.set(xlim=(0, min(1.005, max(highs) * 1.08)), ylim=(len(rows) - 0.5, -0.5))
    axes.set_yticks(places, names, parse_math=False)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params(axis="x", steps=[1, 2, 5, 10], nbins=8)
    axes.set_xlabel("Games won, with 95% intervals. Dotted line: an even share.", color=FAINT)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set_color(FAINT)
    axes.tick_params(color=FAINT, labelcolor=INK)
    axes.tick_params(axis="y", length=0, labelsize=11)

    def beside(place: float, points: int, text: str, color: str, weight: str = "normal") -> None:
        at = offset_copy(axes.get_yaxis_transform(), figure, points, units="points")
        axes.text(1, place, text, transform=at, va="center", color=color, weight=weight)

    for place, rate, lead in zip(places, rates, leads, strict=True):
        beside(place, 6, f"{rate:.1%}", INK, "bold")
        beside(place, 54, lead, FAINT)
    return figure


def _chart_picture(rows: Sequence[Row], leads: Sequence[str], even: float) -> Markup:
    drawing = StringIO()
    # The browser draws the text, so a letter that matplotlib's font lacks is no problem.
    with rc_context({"svg.fonttype": "none"}), warnings.catch_warnings(action="ignore"):
        win_chart(rows, leads, even).savefig(drawing, format="svg", facecolor=PAPER)
    svg = re.sub(r"\s+", " ", drawing.getvalue())
    alt = "Chart of games won, with 95% intervals. " + " ".join(
        f"{name}: {rate:.1%} ({low:.1%} to {high:.1%})." for name, rate, low, high in rows
    )
    style = "max-width:100%;border-radius:8px;border:1px solid #8886"
    return tag("img", src=svg_url(svg), alt=alt, style=style)


def results_picture(
    rows: Sequence[Row],
    leads: Sequence[str],
    even: float,
    verdict: str,
    notes: Sequence[str],
    reports: Sequence[tuple[str, str]],
) -> Markup:
    """The verdict, the chart, and then anything that a player did wrong or printed."""
    wrap = "white-space:pre-wrap;word-break:normal"
    box = "border-left:4px solid #d9822b;padding:2px 10px;margin:8px 0"
    return tag(
        "div",
        tag("p", tag("b", verdict), style="margin:4px 0"),
        _chart_picture(rows, leads, even) if rows else None,
        [tag("p", note, style="margin:4px 0") for note in notes],
        [
            tag("div", tag("b", title), tag("pre", text, style=wrap), style=box)
            for title, text in reports
        ],
        class_="tex2jax_ignore mathjax_ignore",
    )
