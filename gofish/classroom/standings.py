"""How a pupil stands at a step, as the board shows it."""

from time import monotonic
from typing import Literal

from gofish.classroom.roster import Pupil
from gofish.classroom.work import STUCK_AFTER_SECONDS, STUCK_AFTER_SLIPS, Place, Work
from gofish.i18n import N_
from gofish.records.steps import Outlined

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


def standing(pupil: Pupil, page: str, step: Outlined) -> Standing:
    place = Place(page, step.id)
    work, is_here = pupil.work.get(place, _NONE), place == pupil.place
    if work.done:
        return "finished" if step.kind == "game" else "helped" if work.helped else "right"
    if is_here and not pupil.present:
        return "gone"
    if step.kind == "reading":
        return "working" if is_here else "new" if work is _NONE else "seen"
    is_still = is_here and step.kind != "game" and monotonic() - pupil.busy_at > STUCK_AFTER_SECONDS
    if is_still or work.slips_running >= STUCK_AFTER_SLIPS:
        return "stuck"
    return "working" if is_here or work.tried else "new"
