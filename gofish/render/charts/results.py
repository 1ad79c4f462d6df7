"""A tournament's results. The chart has its own background, so it suits any theme."""

from collections.abc import Sequence
from math import ceil

from gofish.i18n import N_, figure, say
from gofish.render.html import Markup, join, svg_url, tag

Row = tuple[str, float, float, float]  # a name, its win rate, and the two ends of its interval

PAPER, INK, FAINT, LEADER, OTHERS = "#fffdf6", "#1d2a26", "#55615c", "#f2b63c", "#7cc0a5"
CAPTION = N_("Games won, with 95% intervals. Dotted line: an even share.")
# A browser takes the first. The converter to PNG and PDF needs a font's own name.
FONT = "14px system-ui,Arial,Liberation Sans,DejaVu Sans,Noto Sans,sans-serif"
WIDTH, MARGIN, ROW = 720, 24, 44  # pixels


def results_picture(
    rows: Sequence[Row],
    leads: Sequence[str],
    even: float,
    verdict: str,
    notes: Sequence[str],
    reports: Sequence[tuple[str, str]],
) -> Markup:
    """The verdict, the chart, and then anything that a player did wrong or printed."""
    bars = [
        say(
            "{name}: {rate:.1%} ({low:.1%} to {high:.1%}).",
            name=name,
            rate=rate,
            low=low,
            high=high,
        )
        for name, rate, low, high in rows
    ]
    alt = " ".join([say("Chart of games won, with 95% intervals."), *bars])
    frame = "max-width:100%;border-radius:8px;border:1px solid #8886"
    wrap = "white-space:pre-wrap;word-break:normal"
    box = "border-left:4px solid #d9822b;padding:2px 10px;margin:8px 0"
    return tag(
        "div",
        tag("p", tag("b", verdict), style="margin:4px 0"),
        rows and tag("img", src=svg_url(win_chart(rows, leads, even)), alt=alt, style=frame),
        [tag("p", note, style="margin:4px 0") for note in notes],
        [
            tag("div", tag("b", title), tag("pre", text, style=wrap), style=box)
            for title, text in reports
        ],
        class_="tex2jax_ignore mathjax_ignore",
    )


def win_chart(rows: Sequence[Row], leads: Sequence[str], even: float) -> str:
    """As SVG. Each name goes above its bar, where even a long one has room."""
    tenths = ceil(10 * max(high for *_, high in rows))
    axis, parts = ROW * len(rows) + 12, []

    def x(share: float) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * share * 10 / tenths, 1)

    for place, ((name, rate, low, high), lead) in enumerate(zip(rows, leads, strict=True)):
        y, colour = ROW * place + 30, LEADER if rate == rows[0][1] else OTHERS
        parts += [
            tag(
                "text",
                name,
                "\N{LEFT-TO-RIGHT MARK} ",  # or an Arabic name would part the rate from its sign
                tag("tspan", figure(rate, ".1%"), font_weight=700),
                x=x(0),
                y=y - 5,
            ),
            tag("text", lead, x=WIDTH - MARGIN, y=y - 5, fill=FAINT, text_anchor="end"),
            tag("path", d=f"M{x(0)} {y}H{x(rate)}v18H{x(0)}z", fill=colour),
            tag("path", d=f"M{x(even)} {y - 2}v22", stroke=FAINT, stroke_dasharray=2),
            tag("path", d=f"M{x(low)} {y + 4}v10m0 -5H{x(high)}m0 -5v10", stroke=INK, fill="none"),
        ]
    scale = [
        tag("text", figure(n / 10, ".0%"), x=x(n / 10), y=axis + 18) for n in range(tenths + 1)
    ]
    drawing = join(
        tag("rect", width="100%", height="100%", fill=PAPER),
        tag("g", parts, fill=INK, stroke_width=2),
        tag("path", d=f"M{x(0)} {axis}H{WIDTH - MARGIN}", stroke=FAINT),
        tag("g", scale, fill=FAINT, text_anchor="middle"),
        tag("text", say(CAPTION), x=WIDTH / 2, y=axis + 40, fill=FAINT, text_anchor="middle"),
    )
    xmlns = "http://www.w3.org/2000/svg"
    return tag("svg", drawing, xmlns=xmlns, width=WIDTH, height=axis + 52, style=f"font:{FONT}")
