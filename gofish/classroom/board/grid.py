"""The board's grid: a row for each pupil, and a column for each step."""

from collections.abc import Callable

from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import Place, Pupil
from gofish.classroom.standings import DONE, WORDS, Standing, standing
from gofish.i18n import say
from gofish.i18n.language import cache_by_language
from gofish.records.course import Outline, Step
from gofish.render.html import Markup, tag

LETTERS_A_STEP = 1.8  # A page of few steps is made wide enough for its name.

Columns = dict[str, list[Step]]  # by page


def mark(stands: Standing) -> Markup:
    return tag("i", class_=f"mark {stands}", role="img", title=say(WORDS[stands]))


@cache_by_language(512)
def _cell(stands: Standing, is_needed: bool, is_first: bool, where: str) -> Markup:
    shown = mark(stands) if is_needed or stands != "new" else None
    return tag("td", shown, class_=f"{'edge' * is_first} {where}".strip() or None)


def standing_now(classroom: Classroom, pupil: Pupil) -> Standing:
    """At the step where they are."""
    step = classroom.step(pupil.place)
    if classroom.is_live and not pupil.present:
        return "gone"
    return standing(pupil, pupil.place.page, step) if pupil.place and step else "working"


def grid(
    classroom: Classroom,
    columns: Columns,
    page_heading: Callable[[str], Markup],
    step_heading: Callable[[str, Step], Markup],
    name: Callable[[Pupil], Markup],
) -> Markup:
    """The three functions each give a heading's button."""
    cells = [(page, step, step is steps[0]) for page, steps in columns.items() for step in steps]
    pupils, done, rows = classroom.roster.pupils, [0] * len(cells), []
    for pupil in pupils:
        row, place = [], pupil.place or Place("", "")
        for column, (page, step, is_first) in enumerate(cells):
            stands = standing(pupil, page, step)
            done[column] += stands in DONE
            where = "" if page != place.page else "here" if step.id == place.step else "near"
            row.append(_cell(stands, step.kind != "review", is_first, where))
        rows.append(
            tag(
                "tr",
                tag("th", name(pupil), scope="row"),
                Markup("".join(row)),
                data_key=pupil.number,
                data_now=standing_now(classroom, pupil),
            )
        )
    pages = [
        tag("th", page_heading(page), colspan=len(steps), scope="colgroup", class_="edge")
        for page, steps in columns.items()
    ]
    steps = [
        tag("th", step_heading(page, step), scope="col", class_="edge" if is_first else None)
        for page, step, is_first in cells
    ]
    totals = [
        tag("td", count or "", class_="edge" if is_first else None)
        for count, (_, _, is_first) in zip(done, cells, strict=True)
    ]
    shares = _shares(columns, classroom.pages)
    widths = [tag("col", style=f"width: {85 * share / sum(shares):.2f}%") for share in shares]
    corner = tag("th", say("Pupil"), rowspan=2, scope="col")
    return tag(
        "table",
        tag("colgroup", tag("col", class_="names"), widths),
        tag("thead", tag("tr", corner, pages), tag("tr", steps)),
        tag("tbody", rows),
        tag(
            "tfoot", tag("tr", tag("th", say("Done", context="how many have"), scope="row"), totals)
        ),
        aria_label=say("Each pupil at each step"),
        style=f"--rows: {len(pupils) + 1}; --columns: {sum(shares):.0f}",
    )


def _shares(columns: Columns, pages: dict[str, Outline]) -> list[float]:
    """Of the width, for each column. A number of two digits needs more."""
    shares = []
    for page, steps in columns.items():
        least = min(len(pages[page].label), 5) / LETTERS_A_STEP / len(steps)
        shares += [max(least, 1.4 if pages[page].steps.index(one) >= 9 else 1) for one in steps]
    return shares
