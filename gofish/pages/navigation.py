"""A lesson's Back and Next links lead to its neighbours, wherever they led when it was written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote, unquote

from gofish.i18n import say
from gofish.i18n.language import languages, speaking
from gofish.pages.names import PLAY, REFEREE, START, label_of, number_of

_BOLD = r"(?<![^\s>])(?<!\| )\*\*(?=\[[^]]*\]\([^)]*\)\*\*)"
_TARGET = r"\[[^]\n]*\]\((?:\./)?(?P<path>[^)#?:\s]+\.ipynb)\)"


@cache
def _leads() -> tuple[set[str], set[str], re.Pattern[str]]:
    """The words before a link back and a link on, in every language, and such a link."""
    back, onward = set(), set()
    for code in languages():
        with speaking(code):
            back.add(say("Back:") + " ")
            onward.add(say("Next:") + " ")
    words = "|".join(map(re.escape, back | onward))
    return back, onward, re.compile(rf"(?P<lead>\b(?:{words})|{_BOLD}){_TARGET}")


@dataclass(frozen=True)
class Relink:
    """A link that is to lead elsewhere. With a `lead`, it stays, and a new link follows it."""

    kind: str  # what stands before it: "Back: ", "Next: " or "**"
    old_path: str
    words: str
    path: str
    lead: str = ""


class Navigation:
    """The links of the page at `path`, whose Markdown is `sources`, in a course of `paths`."""

    def __init__(self, path: str, sources: Iterable[str], paths: Iterable[str]) -> None:
        numbered = [one for one in paths if number_of(one) is not None]
        self._back = self._next = ""
        if path in numbered:
            at = numbered.index(path)
            self._back, self._next = ["", *numbered][at], [*numbered, ""][at + 1]
        self._back_words, onward, self._link = _leads()
        self._links = [link for source in sources for link in self._link.finditer(source)]
        self._onward = {link["path"] for link in self._links if link["lead"] in onward}
        self._lacks_next = not self._onward
        if path == REFEREE:
            self._onward.add(PLAY)

    def followed(self, source: str) -> str:
        """A cell's Markdown, with its links redirected."""
        return self._link.sub(self._rewritten, source)

    def relinks(self) -> list[Relink]:
        """For a host that draws the Markdown itself."""
        return [relink for link in self._links for relink in self._relinks(link)]

    def _relinks(self, link: re.Match[str]) -> list[Relink]:
        is_back, is_bold = link["lead"] in self._back_words, link["lead"] == "**"
        old, relinks = (link["lead"], unquote(link["path"])), []
        to = self._back if is_back else self._next or (self._back and START)
        if to and to != old[1] and (is_back or link["path"] in self._onward):
            words = say("Go on to {page}", page=label_of(to)) if is_bold else label_of(to)
            relinks.append(Relink(*old, words, to))
        if is_back and self._lacks_next and self._next:
            relinks.append(Relink(*old, label_of(self._next), self._next, say("Next:")))
        return relinks

    def _rewritten(self, link: re.Match[str]) -> str:
        text = link[0]
        for relink in self._relinks(link):
            words = re.sub(r"[][*`<>&$\\]", lambda sign: f"&#{ord(sign[0])};", relink.words)
            new = f"[{words}]({quote(relink.path)})"
            text = f"{text} · **{relink.lead} {new}**" if relink.lead else link["lead"] + new
        return text
