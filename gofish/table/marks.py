"""What a learner chose in an activity, and what that shows."""

from typing import NamedTuple

from gofish.i18n.language import language

DONE = "done"  # the option for reaching the end of something that has no one right answer
WATCHED = "watched"  # the item of a whole game in which the learner had no seat

Words = dict[str, str]  # the same words in each language that they are known in, by its code


class Mark(NamedTuple):
    """A wrong option counts against its `topics`, and a right one for them."""

    right: bool | None  # `None` if there was nothing to get right
    topics: tuple[str, ...]
    finishes: bool  # whether its activity is then done
    label: Words  # the option, as a teacher would read it out


class Given(NamedTuple):
    """An answer, as its activity knows it. The page adds where and when it was given."""

    option: str
    mark: Mark
    hinted: bool = False
    item: str = ""  # which question it was, in an activity that makes up its own


Key = dict[str, Mark]  # by option

FINISHED = Mark(None, (), True, {})


def judged(right: bool, label: str, *topics: str) -> Mark:
    """The mark at an activity of one question, which a right answer finishes."""
    return Mark(right, tuple(sorted({*topics})), right, {language(): label})


def said(words: Words) -> str:
    """In the language being spoken, or else in any."""
    return words.get(language()) or next(iter(words.values()), "")
