"""Who sits in each seat, and what the table calls them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, count

from gofish.engine.seats import plain_name
from gofish.i18n.language import languages, speaking
from gofish.i18n.nouns import seat_name, who
from gofish.players.characters import CHARACTERS
from gofish.rooms.people import Person

COMPUTERS = (*CHARACTERS, "Computer")

Sitter = Person | str  # a person, or the name of one of the `COMPUTERS`
Naming = Callable[[Person], str]


def own_name(person: Person) -> str:
    return person.name


@cache
def _reserved() -> set[str]:
    names = ["You", *COMPUTERS]
    for code in languages():
        with speaking(code):
            names += [seat_name("You"), seat_name("Computer"), who("Computer")]
    return {*map(plain_name, names)}


def seat_names(sitters: Sequence[Sitter], name_of: Naming = own_name) -> tuple[str, ...]:
    """No two are alike, and nobody passes for "You" or a computer player: a second Ada is Ada 2."""
    taken = {*_reserved()}

    def unused(name: str) -> str:
        names = chain([name], (f"{name} {number}" for number in count(2)))
        free = next(one for one in names if plain_name(one) not in taken)
        taken.add(plain_name(free))
        return free

    return tuple(one if isinstance(one, str) else unused(name_of(one)) for one in sitters)
