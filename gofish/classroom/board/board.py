"""The teacher's board: the grid, and what can be done to the class, a pupil or a step."""

from collections import Counter
from functools import partial
from urllib.parse import quote

from gofish.classroom.board.grid import Columns, grid, mark, standing_now
from gofish.classroom.board.notices import notices
from gofish.classroom.board.pupil_sheet import PupilSheet
from gofish.classroom.classes import Classes
from gofish.classroom.pupils import AT_A_TABLE, Place, Pupil
from gofish.classroom.standings import WORDS, Standing, standing
from gofish.i18n import N_, say
from gofish.i18n.language import language, languages
from gofish.i18n.sentences import language_name
from gofish.records.course import Step
from gofish.render.html import Markup, join, tag
from gofish.render.qr import qr_url
from gofish.screens.panel import Panel

KEY: tuple[Standing, ...] = ("new", "working", "right", "helped", "stuck", "gone")
HINT = N_("Press a step to send everyone there. Press a name for more.")


class Board(Panel):
    """One for each open board. A control's id names its pupil or step, and never a row."""

    def __init__(self, classes: Classes, base_url: str) -> None:
        self._classes, classroom = classes, classes.current
        self._classroom, self._roster, self._base = classroom, classroom.roster, base_url
        self._page: str | None = None  # whose every step is shown, in place of the whole course
        self._picked: Pupil | Place | None = None
        self._sheet: PupilSheet | None = None

    def draw(self) -> Markup:
        if self._roster.pupils:
            headings = self._page_button, self._step_button, self._name
            body = grid(self._classroom, self._columns(), *headings)
        else:
            body = self._invitation()
        return tag(
            "div",
            self._bar(),
            notices(self, self._classes, self._classroom),
            tag("div", body, class_="grid", data_one_page=self._page is not None),
            self._foot(),
            class_="board",
        )

    def _columns(self) -> Columns:
        """The numbered pages, and then any others that a pupil has been to."""
        pages, pupils = self._classroom.pages, self._roster.pupils
        if self._page in pages and pages[self._page].steps:
            return {self._page: pages[self._page].steps}
        visited = {page for pupil in pupils for page, _ in (*pupil.visited, *pupil.tally.work)}
        return {
            path: [step for step in page.steps if step.kind != "reading"] or page.steps[:1]
            for path, page in pages.items()
            if page.steps and (page.is_numbered or path in visited)
        }

    def _bar(self) -> Markup:
        classroom, roster = self._classroom, self._roster
        now = Counter(standing_now(classroom, pupil) for pupil in roster.pupils)
        counts = [
            tag("b", say("{count} here", count=now.total() - now["gone"])),
            now["stuck"] > 0
            and tag("span", mark("stuck"), say("{count} stuck", count=now["stuck"])),
            now["gone"] > 0 and tag("span", mark("gone"), say("{count} gone", count=now["gone"])),
        ]
        hide = partial(roster.hide_names, not roster.hides_names)
        return tag(
            "div",
            tag("h1", self._classes.name, aria_description=say("Class board")),
            tag("p", classroom.is_live and counts, class_="counts"),
            self.button("board-names", say("Hide names"), hide, pressed=roster.hides_names),
            classroom.is_live and self._live_controls(),
            class_="bar",
        )

    def _live_controls(self) -> list[Markup]:
        classroom, roster, door = self._classroom, self._roster, self._classroom.door
        code, projector = say("Join code: {code}", code=classroom.code), "board/projector"
        return [
            tag("a", code, href=self._base + projector, target="projector"),
            self.button(
                "board-door",
                say("Close joining") if door.is_open else say("Open joining"),
                partial(door.open, not door.is_open),
                title=say("For ten minutes, anyone with the code can pick a first name."),
            ),
            self.button(
                "board-pause",
                say("Resume every screen") if roster.paused else say("Pause every screen"),
                partial(roster.pause, not roster.paused),
                class_="pause primary" if roster.paused else "pause",
            ),
        ]

    def _invitation(self) -> Markup:
        classroom = self._classroom
        if not classroom.is_live:
            words = say("Drop pupils' hand-ins here. Each pupil then gets a row.")
            return tag("div", tag("p", words), class_="invitation")
        qr = qr_url(classroom.links[0])
        return tag(
            "div",
            tag("img", src=qr, alt=say("A QR code of the link")),
            tag("p", say("Pupils scan the square, or type this address.")),
            tag("p", classroom.links[0].removeprefix("http://"), class_="link"),
            tag("p", say("Each one appears here as they join."), class_="soft"),
            class_="invitation",
        )

    def _page_button(self, path: str) -> Markup:
        label = self._classroom.pages[path].label
        if self._page:
            back = self.button("board-course", say("← All lessons"), partial(self._show, None))
            return join(back, tag("b", label))
        title = say("Show every step of {page}", page=label)
        return self.button(f"board-page-{path}", label, partial(self._show, path), title=title)

    def _step_button(self, path: str, step: Step) -> Markup:
        page, place = self._classroom.pages[path], Place(path, step.id)
        counted = [one for one in page.steps if one.kind != "review"]  # as pupils count
        number = counted.index(step) + 1 if step in counted else "↻"
        name = f"{page.label} {number}: {step.title}"
        return self.button(
            f"board-step-{path}#{step.id}",
            tag("span", step.title) if self._page else number,
            partial(self._pick, place),
            pressed=self._picked == place,
            title=name,
            aria_label=name,
        )

    def _name(self, pupil: Pupil) -> Markup:
        now, roster = standing_now(self._classroom, pupil), self._roster
        label = [
            not roster.hides_names and tag("img", src=pupil.picture, alt=""),
            tag("span", roster.shown_name(pupil)),
            now in ("stuck", "gone") and mark(now),
        ]
        pick = partial(self._pick, pupil)
        return self.button(
            f"board-pupil-{pupil.number}", label, pick, pressed=self._picked is pupil
        )

    def _foot(self) -> Markup:
        picked = self._picked
        if self._sheet and isinstance(picked, Pupil) and self._roster.find(picked.id) is picked:
            about, key = [self._sheet.draw()], f"pupil-{picked.number}"
        elif isinstance(picked, Place) and (step := self._classroom.step(picked)):
            about, key = self._about_step(picked, step), "step"
        else:
            marks = [tag("span", mark(stands), say(WORDS[stands])) for stands in KEY]
            marks.append(tag("span", tag("i", class_="mark near"), say("In this lesson")))
            key_line = tag("p", marks, class_="counts")
            hint = self._classroom.is_live and tag("p", say(HINT), class_="soft")
            others = [
                tag("a", language_name(code), href=f"?lang={code}", lang=code)
                for code in languages()
                if code != language() and self._classroom.is_live
            ]
            return tag("div", key_line, hint, others, class_="board-foot")
        close = self.button("board-close", say("Close"), partial(self._pick, None))
        return tag("div", about, close, class_="board-foot picked", data_key=key)

    def _about_step(self, place: Place, step: Step) -> list[Markup]:
        counts = Counter(standing(pupil, place.page, step) for pupil in self._roster.pupils)
        tally = [tag("span", mark(stands), counts[stands]) for stands in WORDS if counts[stands]]
        about = [tag("p", step.title), tag("p", tally, class_="counts")]
        if step.kind == "review" or not self._classroom.is_live:  # Not everyone has a review.
            return about
        send = partial(self._send, place)
        id = f"board-send-{place.page}#{place.step}"
        return [*about, self.button(id, say("Send everyone here"), send, class_="primary")]

    def _show(self, page: str | None) -> None:
        self._page = page

    def _pick(self, one: Pupil | Place | None) -> None:
        self._picked = None if one == self._picked else one
        self._sheet = PupilSheet(self, self._classroom, one) if isinstance(one, Pupil) else None

    def _send(self, place: Place) -> None:
        address = f"voila/render/{quote(place.page)}#step-{quote(place.step)}"
        for pupil in self._roster.pupils:
            self._roster.send(pupil, "rooms" if place == AT_A_TABLE else address)
        self._picked = None
