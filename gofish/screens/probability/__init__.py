"""The activities of the odds page."""

from collections.abc import Callable

from gofish.i18n import N_
from gofish.lessons.probability import counting, trials
from gofish.screens.probability.outcomes import (
    MarkHands,
    TypeChance,
    all_hands,
    face_down,
    stock_left,
)
from gofish.screens.probability.simulating import Simulate
from gofish.screens.probability.task import Task

# Each has an id, the English words that name it in a notebook, and what makes it.
TASKS: dict[str, tuple[str, Callable[[], Task]]] = {
    "small-catch": (
        N_("Which hands would be a catch?"),
        lambda: MarkHands(counting.small_catch()),
    ),
    "small-chance": (
        N_("What is the chance of a catch?"),
        lambda: TypeChance(counting.small_chance(), all_hands(ticked="7")),
    ),
    "small-miss": (
        N_("Which hands does a miss rule out?"),
        lambda: MarkHands(counting.small_miss()),
    ),
    "small-given": (
        N_("What is the chance of a seven now?"),
        lambda: TypeChance(counting.small_given(), all_hands(crossed="K")),
    ),
    "small-runs": (
        N_("How often does it really happen?"),
        lambda: Simulate(trials.small_runs()),
    ),
    "last-king": (
        N_("Where is the last king?"),
        lambda: TypeChance(counting.last_king(), face_down()),
    ),
    "first-ask": (N_("Which first ask is best?"), lambda: Simulate(trials.first_ask())),
    "miss-clue": (
        N_("What does a miss tell you?"),
        lambda: TypeChance(counting.miss_clue(), stock_left()),
    ),
    "likeliest-ask": (
        N_("Why can the likeliest ask be wrong?"),
        lambda: Simulate(trials.likeliest_ask()),
    ),
    "dealt-book": (N_("How often is a book dealt?"), lambda: Simulate(trials.dealt_book())),
}
