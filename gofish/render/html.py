"""HTML in which text stays text."""

from collections.abc import Iterable
from html import escape as escape_text
from urllib.parse import quote

from gofish.i18n.language import ENGLISH, language
from gofish.i18n.sentences import UNTRANSLATED, look_up, pieces

_EMPTY_TAGS = ("br", "img", "input", "meta")


class Markup(str):
    """Text that is HTML already. Jinja knows it by `__html__`. Put pieces together with `join`."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


def escape(part: object) -> str:
    return str(part) if hasattr(part, "__html__") else escape_text(str(part))


def join(*parts: object) -> Markup:
    """Text is escaped, lists are flattened, and `None` and `False` are left out."""
    return Markup(_joined(parts))


def _joined(parts: Iterable[object]) -> str:
    html = []
    for part in parts:
        if not isinstance(part, str) and isinstance(part, Iterable):
            html.append(_joined(part))
        elif part is not None and part is not False:
            html.append(escape(part))
    return "".join(html)


def say_html(english: str, /, **fields: object) -> Markup:
    """Like `say`, for a sentence with a field that is HTML, such as a link or a bold number."""
    return join(*pieces(look_up(english), fields))


def tag(element: str, /, *inside: object, **attributes: object) -> Markup:
    """One element. `class_` is `class`, `aria_label` is `aria-label`, and `None` is left out."""
    if language() != ENGLISH and any(type(one) is str and UNTRANSLATED in one for one in inside):
        attributes["lang"] = ENGLISH
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    rest = "" if element in _EMPTY_TAGS else f"{_joined(inside)}</{element}>"
    return Markup(f"<{element}{pairs}>{rest}")


def svg_url(svg: str) -> str:
    """A drawing as the `src` of an image, which even an untrusted notebook shows."""
    return "data:image/svg+xml," + quote(svg, safe=" /=:;,()")
