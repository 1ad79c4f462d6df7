"""The tab that makes a homework link, and takes hand-ins."""

from functools import partial
from urllib.parse import urlencode, urlsplit

from gofish.classroom.board.tab import Tab
from gofish.classroom.classroom import Classroom
from gofish.i18n import say
from gofish.render.html import Markup, join, tag
from gofish.render.qr import qr_url
from gofish.screens.panel import Panel

LONGEST_TITLE = 50
LONGEST_ADDRESS = 300


class HomeworkTab(Tab):
    def __init__(self, panel: Panel, classroom: Classroom, home: str) -> None:
        super().__init__(panel, classroom)
        self._chosen: set[str] = set()
        self._title, self._home = "", classroom.links[0] if classroom.is_live else home

    def draw(self) -> Markup:
        paste = say("Paste pupils' links here")
        return join(
            tag("p", say("Take hand-ins"), class_="title"),
            self._file_box("hand-ins", paste, say("Read the links"), say("Open files or a zip")),
            self._receipts(),
            tag(
                "p",
                say("The board marks the answers itself, but that is no proof against cheating."),
                class_="soft",
            ),
            tag("p", say("Set homework"), class_="title"),
            tag("div", self._lessons(), class_="row lessons", role="group"),
            self.panel.field("title", say("Title"), self._title, self._name),
            self._classroom.is_live
            and self.panel.field("site", say("Your site's address"), self._site, self._use_site),
            self._link() if self._chosen else tag("p", say("Choose some lessons to get a link.")),
        )

    def _lessons(self) -> list[Markup]:
        return [
            self.button(
                f"set-{path}",
                page.label,
                partial(self._chosen.symmetric_difference_update, [path]),
                pressed=path in self._chosen,
            )
            for number, (path, page) in enumerate(self._classroom.course.pages.items())
            if number and any(step.kind == "activity" for step in page.steps)
        ]

    @property
    def _site(self) -> str:
        site: str = self._classroom.store.fact("site", "")
        return site

    def _name(self, typed: str) -> None:
        self._title = " ".join(typed.split())[:LONGEST_TITLE]

    def _use_site(self, typed: str) -> None:
        parts = urlsplit(typed.strip() if "//" in typed else f"https://{typed.strip()}")
        if parts.scheme not in ("http", "https") or len(typed) > LONGEST_ADDRESS:
            raise ValueError(say("That is not a web address."))
        site = parts._replace(query="", fragment="").geturl()
        self._classroom.store.set_facts(site=site if parts.netloc else "")

    def _link(self) -> Markup:
        is_live = self._classroom.is_live
        pages = [path for path in self._classroom.course.pages if path in self._chosen]
        keys = {"homework": ",".join(path.removesuffix(".ipynb") for path in pages)}
        keys |= {"title": self._title} if self._title else {}
        link = f"{(is_live and self._site) or self._home}?{urlencode(keys, safe=',/')}"
        box = tag("input", type="text", readonly=True, value=link, data_link=True)
        near = say(
            "This link works only while this app runs, on its network. A site's works at home."
        )
        return join(
            tag("label", tag("span", say("Give pupils this link")), box),
            is_live and not self._site and tag("p", near, class_="note"),
            tag("img", src=qr_url(link), alt=say("A QR code of the link"), class_="qr"),
        )
