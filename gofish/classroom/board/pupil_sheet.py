"""One pupil on the board: what they chose, and putting their row right."""

from datetime import datetime
from functools import partial

from gofish.classroom.classroom import Classroom
from gofish.classroom.pupils import Pupil, Sitting
from gofish.classroom.results import games_finished
from gofish.i18n import say, say_count
from gofish.render.html import Markup, join, tag
from gofish.screens.panel import Panel
from gofish.table.marks import said

MOST_SITTINGS = 10  # the latest are offered


class PupilSheet:
    def __init__(self, panel: Panel, classroom: Classroom, pupil: Pupil) -> None:
        self._panel, self._classroom, self.pupil = panel, classroom, pupil
        self._roster = classroom.roster
        self._is_removing = False
        self._merging: Pupil | None = None

    def draw(self) -> Markup:
        roster, classroom, pupil, panel = self._roster, self._classroom, self.pupil, self._panel
        name, id = roster.shown_name(pupil), pupil.number
        if self._is_removing:
            return join(
                tag("p", say("Remove {name}, and erase their work?", name=name)),
                panel.button(
                    f"board-remove-{id}", say("Yes, remove"), partial(roster.remove, pupil)
                ),
            )
        if (kept := self._merging) and roster.find(kept.id):
            words = say(
                "Move all of {name}'s work to {other}?", name=name, other=roster.shown_name(kept)
            )
            merge = partial(roster.merge, pupil, kept)
            return join(
                tag("p", words), panel.button(f"board-merge-{id}", say("Yes, merge"), merge)
            )
        where = name
        if pupil.place and (step := classroom.step(pupil.place)):
            where = f"{name} · {classroom.pages[pupil.place.page].label} · {step.title}"
        rename, remove = partial(roster.rename, pupil), partial(setattr, self, "_is_removing", True)
        return join(
            tag("p", where),
            panel.field(
                f"board-rename-{id}", say("Name"), "" if roster.hides_names else name, rename
            ),
            panel.button(f"board-ask-{id}", say("Remove"), remove),
            tag("div", self._answers(), self._corrections(), class_="sheet"),
        )

    def _answers(self) -> Markup:
        pupil, pages = self.pupil, self._classroom.pages
        titles = {
            (path, step.cell): f"{page.label} · {step.title}"
            for path, page in pages.items()
            for step in page.steps
        }
        wrong: dict[str, list[str]] = {}
        for answer, mark in sorted(pupil.record.items()):
            if mark is None or mark.right is False:
                cell = answer.cell.partition(".")[0]
                other = pages[answer.page].label if answer.page in pages else say("Class question")
                words = say("unmarked") if mark is None else f"“{said(mark.label) or '?'}”"
                wrong.setdefault(titles.get((answer.page, cell), other), []).append(words)
        rows = [
            tag("li", title, " ", tag("b", ", ".join(chosen))) for title, chosen in wrong.items()
        ]
        finished = say(
            "Lessons finished: {lessons}. Games finished: {games}.",
            lessons=len(self._classroom.course.finished(pupil.tally)),
            games=games_finished(pupil, pages),
        )
        heading = say("Wrong answers that were chosen:") if rows else say("No wrong answers.")
        return tag("div", tag("p", finished, " ", heading), tag("ul", rows))

    def _corrections(self) -> Markup:
        roster, pupil, select = self._roster, self.pupil, self._panel.select
        others = {one.id: roster.shown_name(one) for one in roster.pupils if one is not pupil}
        options = {"": say("Choose…"), **others}
        sittings = [one for one in reversed(pupil.sittings) if one.record][:MOST_SITTINGS]
        moves = [
            select(f"board-move-{one.id}", _about(one), options, "", partial(self._move, one))
            for one in sittings
        ]
        same = say("This row is the same pupil as")
        merge = select(f"board-same-{pupil.number}", same, options, "", self._ask_to_merge)
        return tag("div", bool(others) and [merge, moves])

    def _ask_to_merge(self, id: str) -> None:
        self._merging = self._roster.find(id)

    def _move(self, sitting: Sitting, id: str) -> None:
        if pupil := self._roster.find(id):
            self._roster.ledger.move(sitting, pupil)


def _about(sitting: Sitting) -> str:
    when = f"{datetime.fromtimestamp(sitting.started / 1000):%Y-%m-%d %H:%M}"
    what = when if sitting.title is None else f"{sitting.title or say('Hand-in')}, {when}"
    return say_count(
        "{what}: move its {count} answer to",
        "{what}: move its {count} answers to",
        len(sitting.record),
        what=what,
    )
