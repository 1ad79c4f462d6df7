"""What can't wait, at the top of the board: a class that isn't being saved, and claims to names."""

from functools import partial

from gofish.classroom.classes import Classes
from gofish.classroom.classroom import Classroom
from gofish.classroom.door import Claim
from gofish.i18n import say
from gofish.render.html import Markup, tag
from gofish.screens.panel import Panel

MOST_CLAIMS = 4  # on show at once


def notices(panel: Panel, classes: Classes, classroom: Classroom) -> Markup:
    problems = [say(classroom.store.problem)] if classroom.store.problem else []
    if classes.unreadable:
        name, why = classes.unreadable
        problems.append(f"{name}: {say(why)} {say('This is a new class, with a new code.')}")
    return tag(
        "div",
        [tag("p", words, class_="bad", role="alert") for words in problems],
        [_claim(panel, classroom, claim) for claim in classroom.door.waiting[:MOST_CLAIMS]],
        class_="notices",
    )


def _claim(panel: Panel, classroom: Classroom, claim: Claim) -> Markup:
    door, roster, id = classroom.door, classroom.roster, f"claim-{claim.number}"
    words = say("Someone says that they are {name}.", name=claim.name)
    if claim.pupil and claim.pupil.pages:
        words += " " + say("That name is in use on another device.")
    yes = [
        panel.button(
            f"{id}-{pupil.number}",
            say("Yes, {name}", name=roster.shown_name(pupil)),
            partial(door.allow, claim, pupil),
            class_="primary",
        )
        for pupil in door.could_be(claim)
    ]
    new = panel.button(f"{id}-new", say("Add as a new pupil"), partial(door.allow, claim, None))
    no = panel.button(f"{id}-no", say("No"), partial(door.refuse, claim))
    return tag("div", tag("p", words), yes, new, no, class_="note", role="status", data_key=id)
