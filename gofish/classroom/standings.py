"""How a pupil stands at a step, as the board shows it."""

from time import monotonic
from typing import Literal

from gofish.classroom.pupils import Place, Pupil
from gofish.i18n import N_
from gofish.records.course import Step
from gofish.records.tally import Cell, Work

STUCK_AFTER_WRONG = 2
STUCK_AFTER_SECONDS = 120

Standing = Literal["new", "working", "right", "helped", "stuck", "gone", "seen", "finished"]

WORDS: dict[Standing, str] = {
    "new": N_("Not started"),
    "working": N_("Working"),
    "right": N_("Right first time"),
    "helped": N_("Right after help"),
    "stuck": N_("Stuck"),
    "gone": N_("Gone"),
    "seen": N_("Seen"),  # a step with nothing to get right
    "finished": N_("Finished"),  # a whole game
}
DONE = ("right", "helped", "seen", "finished")
_NONE = Work()


def work_at(pupil: Pupil, page: str, step: Step) -> Work:
    return pupil.tally.work.get(Cell(page, step.cell), _NONE)


def standing(pupil: Pupil, page: str, step: Step) -> Standing:
    place, work = Place(page, step.id), work_at(pupil, page, step)
    is_here = place == pupil.place
    if work.done:
        return "finished" if step.kind == "game" else "helped" if work.helped else "right"
    if is_here and not pupil.present:
        return "gone"
    if step.kind == "reading":
        return "working" if is_here else "seen" if place in pupil.visited else "new"
    is_still = is_here and step.kind != "game" and monotonic() - pupil.busy_at > STUCK_AFTER_SECONDS
    if is_still or work.wrong_in_a_row >= STUCK_AFTER_WRONG:
        return "stuck"
    return "working" if is_here or work is not _NONE or pupil.visited.get(place) else "new"
