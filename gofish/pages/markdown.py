"""Markdown as JupyterLab reads it: GitHub's, with its formulas set aside while the rest is read."""

import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

_LETTER = r"(?:(?!\n[ \t]*\n).)"  # No formula goes on past an empty line.
_CODE = r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:\n[ \t>]*(?P=fence)|\Z)"
_SPAN = rf"(?<!`)(?P<ticks>`++){_LETTER}+?(?<!`)(?P=ticks)(?!`)"
_FORMULAS = (
    rf"\$\${_LETTER}+?(?<!\\)\$\$",
    rf"\$(?:\\.|(?![$\\`]){_LETTER})++\$",
    rf"\\begin\{{(?P<name>[a-z]*\*?)\}}{_LETTER}*?\\end\{{(?P=name)\}}",
    rf"\\\\\({_LETTER}+?\\\\\)|\\\\\[{_LETTER}+?\\\\\]",
    r"\\\$",  # a price, whose backslash `typeset` needs to see
)
_MARK = r"@@(\d+)@@"
_SCAN = re.compile(
    rf"(?ms){_CODE}|{_SPAN}|(?P<formula>{'|'.join(_FORMULAS)})|\\\\\$|\\[\\`]|{_MARK}"
)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """The writer's cells run as programs, so there is nothing to guard by refusing a link."""
        return True


_OPTIONS = {"tasklists": True, "strikethrough_single_tilde": True}
_PARSER = _Parser("commonmark", _OPTIONS).enable(["table", "strikethrough"])
_PARSER.use(gfm_autolink_plugin)


def parts_of(source: str) -> list[tuple[str, str]]:
    """The tag and the HTML of each paragraph, list or the like. Formulas stay as they were typed.

    The writer's own HTML has no tag.
    """
    aside: list[str] = []

    def set_aside(typed: str) -> str:
        aside.append(typed)
        return f"@@{len(aside) - 1}@@"

    def hidden(found: re.Match[str]) -> str:
        if found["formula"]:  # Markdown would have taken one of the backslashes of \\( and \\).
            return set_aside(re.sub(r"(?s)\A\\(\\[(\[].*)\\(\\[)\]])\Z", r"\1\2", found[0]))
        return re.sub(_MARK, lambda mark: set_aside(mark[0]), found[0])

    def restored(mark: re.Match[str]) -> str:
        return escape(aside[int(mark[1])]) if int(mark[1]) < len(aside) else mark[0]

    # A Mac types a no-break space if Option is still down from the #, and JupyterLab takes it.
    source = re.sub(r"(?m)^( {0,3}#{1,6})\xa0", r"\1 ", re.sub(r"\r\n?", "\n", source))
    parts: list[tuple[str, str]] = []
    run: list[Token] = []
    for token in _PARSER.parse(_SCAN.sub(hidden, source)):
        run.append(token)
        if token.level == 0 and token.nesting < 1:
            html = _PARSER.renderer.render(run, _PARSER.options, {})
            parts.append((token.tag, re.sub(_MARK, restored, html)))
            run = []
    return parts
