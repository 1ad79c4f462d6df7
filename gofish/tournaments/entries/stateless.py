"""Whether a player can't remember anything between turns, and so can play many games at once.

That is much quicker than one at a time. In any doubt the answer is no, which costs only time.
"""

import builtins
import dis
from collections.abc import Iterator
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

_PLAIN = (type(None), bool, int, float, str, bytes, range)
_CALM_MODULES = ("math", "collections", "itertools")
_CALM_BUILTINS = (
    "abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len list "
    "map max min next range reversed round set sorted str sum tuple zip"
)
_CHANGES = ("STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "DELETE_ATTR", "IMPORT_NAME")


def is_stateless(value: object, within: tuple[object, ...] = ()) -> bool:
    """Whether all that it can reach is constants, and functions like itself."""
    if type(value) in _PLAIN or any(value is one for one in within):
        return True
    if isinstance(value, tuple | frozenset):
        return not hasattr(value, "__dict__") and all(is_stateless(one, within) for one in value)
    if isinstance(value, ModuleType):
        return value.__name__ in _CALM_MODULES
    if isinstance(value, type | BuiltinFunctionType):
        module = value.__module__ or ""
        if module == "builtins":
            return value.__name__ in _CALM_BUILTINS.split()
        return module in _CALM_MODULES or module.startswith("gofish.engine.")
    if not isinstance(value, FunctionType) or value.__closure__ or vars(value):
        return False
    reached = [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
    for step in _steps(value.__code__):
        is_private = step.opname.endswith(("_ATTR", "_METHOD")) and step.argval.startswith("_")
        if is_private or step.opname in _CHANGES:
            return False
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            reached.append(value.__globals__.get(step.argval, vars(builtins).get(step.argval)))
    return all(is_stateless(one, (*within, value)) for one in reached)


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _steps(inner)
