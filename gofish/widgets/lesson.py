"""The one controller for every activity: its table, and the words beside it."""

from markupsafe import Markup

from gofish.lessons.stage import Activity, Choice, Note
from gofish.render.html import join, tag
from gofish.widgets.panel import Panel
from gofish.widgets.table import Table
from gofish.widgets.together import Together

_SHORT_ANSWER = 12  # letters; longer answers get a line each


class Lesson(Together):
    """Runs an activity."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        super().__init__(Table(activity.stage), _Words(activity), side_by_side=True)


class _Words(Panel):
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        super().__init__()

    @property
    def done(self) -> bool:
        return self._activity.done

    def draw(self) -> Markup:
        notice = self._activity.notice()
        long = any(len(answer.label) > _SHORT_ANSWER for answer in notice.answers)
        title = tag("p", notice.title, class_="title")
        stays = notice.kind in ("Puzzle", "Tutorial")  # other titles may give the play away
        return join(
            tag(
                "p",
                notice.kind,
                self.done and " ✓ done",
                class_="kicker" if not self.done else "kicker after-play",
            ),
            stays and title,
            tag(
                "div",
                tag("div", not stays and title, map(_note, notice.notes), role="status"),
                tag(
                    "div",
                    map(self._button, notice.answers),
                    class_="answers long" if long else "answers",
                ),
                class_="after-play",
            ),
            tag("div", map(self._button, notice.buttons), class_="row after-play"),
        )

    def _button(self, choice: Choice) -> Markup:
        return self.button(choice.label, choice.action, class_=choice.style or None)


def _note(note: Note) -> Markup:
    words = tag("a", note.text, href=note.link) if note.link else note.text
    return tag("p", words, class_=note.tone or None)
