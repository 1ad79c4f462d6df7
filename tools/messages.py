"""Find every message that a language must translate."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from babel.messages.extract import extract_javascript
from jinja2 import nodes

from gofish.i18n import grammar, nouns
from gofish.pages.notebooks import Page, pages_in
from gofish.pages.plans import PLANS, paragraphs, plan_file
from gofish.pages.translating import COMMENT
from gofish.render.art.animals import ANIMALS

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "gofish"
# Each function that takes English, and how many of its first arguments are English.
TAKES = {"say": 1, "say_html": 1, "N_": 1, "look_up": 1, "say_count": 2, "look_up_count": 2}
YOU_OR = "you_or"  # which takes two messages
SCRIPTS_TAKE = {"say": 1, "N_": 1}


class Found(NamedTuple):
    """A message, or its two forms if it changes with a count, and where it is."""

    english: str | tuple[str, str]
    file: Path
    context: str | None = None
    note: str = ""  # for the translator
    given: frozenset[str] | None = None  # the fields that the code gives it, if that is known


def messages() -> Iterator[Found]:
    """In the order of the catalogue: grammar and nouns first, as the others use them."""
    yield from _grammar()
    for file in _files("*.py"):
        yield from _python(file)
    for file in _files("templates/*.html"):
        yield from _template(file)
    for file in _files("web/**/*.js"):
        yield from _script(file)
    for page in pages_in(ROOT / "notebooks").values():
        yield from _notebook(page)
    for name in PLANS:
        yield from (Found(block, plan_file(name), "plan") for block in paragraphs(name))


def _notebook(page: Page) -> Iterator[Found]:
    """Its names, its prose by each cell's id, and the hints, steps and comments in its code."""
    yield from (Found(name, page.file, "page") for name in (page.label, page.title))
    for cell in page.whole_notebook.cells:
        if cell.cell_type == "markdown":
            yield Found(cell.source, page.file, f"cell {cell.id}")
            continue
        texts = COMMENT.findall(cell.source)
        for call in ast.walk(ast.parse(cell.source)):
            if isinstance(call, ast.Call):
                named = {one.arg: one.value for one in call.keywords}
                texts += ast.literal_eval(named["hints"]) if "hints" in named else []
                if "steps" in named:
                    steps = ast.literal_eval(named["steps"])
                    texts += [ast.literal_eval(call.args[1]), *(words for _, words in steps)]
        yield from (Found(text, page.file, "cell") for text in texts)


def _files(pattern: str) -> list[Path]:
    found = (file for file in PACKAGE.rglob(pattern) if not file.name.endswith(".min.js"))
    return sorted(found, key=lambda file: (file.parent.name != "i18n", file.as_posix()))


def _english(words: list[str]) -> str | tuple[str, str]:
    return words[0] if len(words) == 1 else (words[0], words[1])


def _grammar() -> Iterator[Found]:
    file = PACKAGE / "i18n" / "grammar.py"
    yield Found(grammar.NUMBERS, file, "grammar", "Write these three numbers in your way.")
    joins = 'Words that run together, such as "a el = al". "o o* = u" changes only the first.'
    yield Found(grammar.JOINS, file, "grammar", joins)
    forms = 'Keep the words before each "=". You may add forms, "agrees" and "typed".'
    for english in (*nouns.NOUNS.values(), *(f"one = {animal}" for animal in ANIMALS)):
        yield Found(english, file.with_name("nouns.py"), "noun", forms)


def _python(file: Path) -> Iterator[Found]:
    calls = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        if getattr(call.func, "attr", name) == YOU_OR:
            yield from (
                Found(str(one.value), file)
                for one in call.args[:2]
                if isinstance(one, ast.Constant)
            )
        first = call.args[: TAKES.get(name, 0)]
        if any(map(_is_pieced, first)):
            raise ValueError(f"{file}:{call.lineno}: give {name} one plain, whole message.")
        words = [str(one.value) for one in first if isinstance(one, ast.Constant)]
        if not words or len(words) < len(first):
            continue
        named = {one.arg: one.value for one in call.keywords}
        context = getattr(named.pop("context", None), "value", None)
        fields = frozenset(map(str, [*named, *["count"] * (len(words) - 1)]))
        is_known = name.startswith("say") and None not in named
        yield Found(_english(words), file, context, given=fields if is_known else None)


def _is_pieced(message: ast.expr) -> bool:
    """Whether English is put together here, where no translator would see it."""
    inside = [] if isinstance(message, ast.Constant) else ast.walk(message)
    return any(isinstance(node, ast.Constant) and " " in str(node.value) for node in inside)


def _template(file: Path) -> Iterator[Found]:
    for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(nodes.Call):
        first = call.args[: TAKES.get(getattr(call.node, "name", ""), 0)]
        if words := [one.value for one in first if isinstance(one, nodes.Const)]:
            fields = [one.key for one in call.kwargs] + ["count"] * (len(words) - 1)
            yield Found(_english(words), file, given=frozenset(fields))


def _script(file: Path) -> Iterator[Found]:
    source = io.BytesIO(file.read_bytes())
    options: Any = {"parse_template_string": True}
    for _, name, given, _ in extract_javascript(source, dict.fromkeys(SCRIPTS_TAKE), [], options):
        arguments = [given] if isinstance(given, str) else given
        if words := [one for one in arguments[: SCRIPTS_TAKE[str(name)]] if one]:
            yield Found(_english(words), file, "script")
