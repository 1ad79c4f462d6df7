"""The tab that says what to reteach."""

from collections.abc import Iterable

from gofish.classroom.board.tab import Tab
from gofish.classroom.decks import Confusion, confusions
from gofish.classroom.pupils import Pupil
from gofish.classroom.reteach import Finding, choices, findings
from gofish.i18n import say, say_count
from gofish.lessons.beliefs import BELIEFS
from gofish.records.course import Step
from gofish.render.html import Markup, join, tag

MOST_CONFUSIONS = 12


class ReteachTab(Tab):
    def draw(self) -> Markup:
        found = findings(self._roster.pupils, self._classroom.course)
        mixed = confusions(self._roster.pupils)
        if not (found or mixed):
            return join(
                tag("p", say("Nothing to reteach yet"), class_="title"),
                tag(
                    "p",
                    say("As pupils answer, their wrong ideas are listed here, most common first."),
                ),
            )
        return tag("ol", self._confusions(mixed), map(self._finding, found), class_="findings")

    def _confusions(self, mixed: list[Confusion]) -> Markup | None:
        rows = [
            tag(
                "details",
                tag("summary", one.words(len(self._roster.pupils))),
                self._names(one.pupils),
            )
            for one in mixed[:MOST_CONFUSIONS]
        ]
        title = tag("p", say("Cards that the class confuses"), class_="held")
        return tag("li", title, rows, class_="confusions", data_key="confusions") if rows else None

    def _finding(self, finding: Finding) -> Markup:
        topic, step, holding, put_right = finding
        if step:
            return self._own_finding(finding, step)
        belief, total = BELIEFS[topic], len(self._roster.pupils)
        if not holding:
            words = say(
                "{topic}: put right by everyone who had it wrong ({count}).",
                topic=say(belief.name),
                count=len(put_right),
            )
            return tag("li", words, class_="settled", data_key=f"settled-{topic}")
        others = say_count(
            "{count} more had it wrong, and has put it right.",
            "{count} more had it wrong, and have put it right.",
            len(put_right),
        )
        return tag(
            "li",
            tag("p", belief.held_by(len(holding), total), class_="held"),
            tag("p", choices(holding.values()), class_="chosen"),
            bool(put_right) and tag("p", others, class_="soft"),
            tag("p", tag("b", say("Say:"), " "), say(belief.say)),
            self._classroom.is_live and self._topic_buttons(topic),
            tag(
                "details",
                tag("summary", say("Who, and what to do")),
                tag("p", say(belief.do)),
                self._who([*holding], put_right),
            ),
            data_key=topic,
        )

    def _own_finding(self, finding: Finding, step: Step) -> Markup:
        page, _, wrong, put_right = finding
        held = say_count(
            "{count} of {total} got it wrong at first.",
            "{count} of {total} got it wrong at first.",
            len(wrong),
            total=len(self._roster.pupils),
        )
        still = [pupil for pupil in wrong if pupil not in put_right]
        return tag(
            "li",
            tag("p", self._classroom.pages[page].label, class_="kicker"),
            tag("p", step.title, class_="held"),
            tag("p", held, " ", choices(wrong.values()), class_="chosen"),
            tag("details", tag("summary", say("Who")), self._who(still, put_right)),
            data_key=f"{page}#{step.id}",
        )

    def _who(self, wrong: list[Pupil], put_right: list[Pupil]) -> Markup:
        return join(
            bool(wrong) and tag("p", say("Still wrong: {names}.", names=self._names(wrong))),
            bool(put_right) and tag("p", say("Put right: {names}.", names=self._names(put_right))),
        )

    def _names(self, pupils: Iterable[Pupil]) -> str:
        return ", ".join(map(self._roster.shown_name, pupils))
