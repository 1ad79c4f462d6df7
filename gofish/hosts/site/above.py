"""Running all the boxes above a learner's, without waiting for their races, tables and checks."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, partial, wraps
from itertools import count
from operator import call
from typing import Any

import gofish
from gofish import course
from gofish.cells import run_cell, swapped
from gofish.tournaments.results import Results

Job = Callable[[], object]  # a call of one of our functions, with its arguments
KeptRaces = dict[str, tuple[list[str], list[object]]]  # by box: the code down to it, and its races

_SHOWING = [
    (gofish, "tournament"),
    (gofish, "play"),
    *((course, name) for name in course.__all__ if name.islower() and name != "use_language"),
]


class _Deferred:
    """What a call in a box above gives. It is worked out only if some code looks at it."""

    def __init__(self, job: Job) -> None:
        self._value = cache(job)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_value")(), name)

    def __getitem__(self, key: object) -> Any:
        return self.__getattr__("__getitem__")(key)

    def __eq__(self, other: object) -> bool:
        return self._value() == real(other)

    def __repr__(self) -> str:
        return repr(self._value())


def real(value: object) -> object:
    """The value itself, if this only stands for it."""
    return value._value() if isinstance(value, _Deferred) else value


class Boxes:
    """One run of a page's `sources`, by title, in `names`. `errors` has those of boxes above."""

    def __init__(self, sources: Mapping[str, str], names: dict[str, Any], races: KeptRaces) -> None:
        self._sources, self._names, self._races = sources, names, races
        self._first_names = names | {"display": lambda *_, **__: None}
        self._handler: Callable[[Job], object] = call
        self._values: dict[str, list[object]] = {}
        self.errors: list[BaseException] = []

    @contextmanager
    def above(self, title: str) -> Iterator[None]:
        """Run the boxes above this one, which is then to be run inside the `with`."""
        with ExitStack() as afterwards:
            for module, name in _SHOWING:
                stand_in = self._handled(getattr(module, name))
                afterwards.enter_context(swapped(module, **{name: stand_in}))
            display, self._names["display"] = self._names["display"], self._first_names["display"]
            self.errors = self._run_above(title, self._names)
            self._names["display"] = display
            with self._recording(title):
                yield

    def _run_above(self, title: str, names: dict[str, Any]) -> list[BaseException]:
        errors = []
        for above in self._down_to(title)[:-1]:
            with swapped(self, _handler=partial(self._defer, above, count())):
                errors += self._run_quietly(above, names)
        return errors

    def _run_quietly(self, title: str, names: dict[str, Any]) -> list[BaseException]:
        with open(os.devnull, "w", encoding="utf-8") as out, swapped(sys, stdout=out, stderr=out):
            try:
                run_cell(self._sources[title], title, names)
            except MemoryError:
                raise
            except (Exception, SystemExit) as error:
                return [error]
        return []

    def _defer(self, title: str, places: Iterator[int], job: Job) -> _Deferred:
        return _Deferred(partial(self._value, title, next(places), job))

    def _value(self, title: str, place: int, job: Job) -> object:
        """Later code may have changed what the call would do, so its box is run again, afresh."""
        code, races = self._races.get(title, ([], []))
        if code == self._code(title):
            self._values.setdefault(title, races)
        if title not in self._values:
            self._run_above(title, names := self._first_names.copy())
            with self._recording(title):
                self._run_quietly(title, names)
        with swapped(self, _handler=call):
            return self._values[title][place] if place < len(self._values[title]) else job()

    @contextmanager
    def _recording(self, title: str) -> Iterator[None]:
        values: list[object] = []

        def record(job: Job) -> object:
            with swapped(self, _handler=call):  # One of our functions may call another.
                values.append(job())
            return values[-1]

        with swapped(self, _handler=record):
            yield
        self._values[title] = values
        if all(isinstance(value, Results) for value in values):
            self._races[title] = self._code(title), values

    def _handled(self, function: Callable[..., object]) -> Callable[..., object]:
        @wraps(function)
        def handled(*given: object, **named: object) -> object:
            return self._handler(partial(function, *given, **named))

        return handled

    def _down_to(self, title: str) -> list[str]:
        titles = list(self._sources)
        return titles[: titles.index(title) + 1]

    def _code(self, title: str) -> list[str]:
        return [self._sources[one] for one in self._down_to(title)]
