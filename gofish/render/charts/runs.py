"""Relative frequency against trials, with a line for each run."""

from collections.abc import Mapping, Sequence
from math import ceil

from gofish.i18n import figure, say
from gofish.render.charts.bars import percent
from gofish.render.html import Markup, tag

COLOURS = ("#f2c14e", "#8fd0ff", "#ff9e8a", "#ffffff")
DASHES = ("none", "9 3", "2 4", "12 3 2 3")  # so that the runs differ by more than colour
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 360, 170, 44, 22, 34
_POINTS = 90


def runs_chart(counts: Mapping[str, Sequence[int]], chance: float | None, top: float) -> Markup:
    """`counts` has each run's total after 0, 1, 2… trials. A known `chance` is a level line."""
    trials = max(map(len, counts.values())) - 1
    right, floor, span = _WIDTH - 16, _HEIGHT - _BOTTOM, max(trials, 10)

    def x(trial: float) -> float:
        return round(_LEFT + (right - _LEFT) * trial / span, 1)

    def y(share: float) -> float:
        return round(floor - (floor - _TOP) * min(share / top, 1), 1)

    # A line moves most at its start, so that is where most of its points are.
    drawn = sorted({ceil(trials * (n / _POINTS) ** 2) for n in range(1, _POINTS + 1)} - {0})
    lines = [
        tag(
            "polyline",
            points=" ".join(f"{x(n)},{y(run[n] / n)}" for n in drawn),
            stroke=colour,
            stroke_dasharray=dash,
        )
        for run, colour, dash in zip(counts.values(), COLOURS, DASHES, strict=True)
    ]
    levels, places = (0, top / 2, top), 0 if top >= 0.1 else 1
    words = [
        *(
            tag("text", figure(at, f".{places}%"), x=_LEFT - 5, y=y(at) + 4, text_anchor="end")
            for at in levels
        ),
        *(tag("text", figure(at, ","), x=x(at), y=floor + 14) for at in (0, span // 2, span)),
        tag("text", say("Trials in each run"), x=x(span / 2), y=_HEIGHT - 5),
        tag("text", say("Relative frequency"), x=4, y=12, text_anchor="start"),
    ]
    if chance is not None:
        lines.insert(
            0, tag("path", d=f"M{_LEFT} {y(chance)}H{right}", stroke="#4fb184", stroke_width=6)
        )
        exact = say("Exact chance: {chance}", chance=percent(chance, places + 1))
        words.append(tag("text", exact, x=right, y=12, text_anchor="end", fill="#8ff0bf"))
    return tag(
        "svg",
        tag("path", d="".join(f"M{_LEFT} {y(at)}H{right}" for at in levels), stroke="#fff4"),
        tag("g", lines, fill="none", stroke_width=1.6, stroke_linejoin="round"),
        tag("g", words, fill="#fff", font_size=11, text_anchor="middle"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=say("Relative frequency against trials, with a line for each run"),
    )


def line_sample(place: int) -> Markup:
    """A short piece of one run's line, for its key."""
    line = tag(
        "path", d="M0 4H30", stroke=COLOURS[place], stroke_dasharray=DASHES[place], stroke_width=2.5
    )
    return tag("svg", line, width=30, height=8, aria_hidden="true")
