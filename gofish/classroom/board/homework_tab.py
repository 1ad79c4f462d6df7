"""The tab that makes a homework link, and takes hand-ins."""

from functools import partial
from urllib.parse import urlencode, urlsplit

from gofish.classroom.board.tab import Tab
from gofish.engine.deck_files import link_to
from gofish.engine.decks import STANDARD
from gofish.i18n import say
from gofish.render.html import Markup, join, tag
from gofish.render.qr import LONGEST_QR, qr_url

DECKS = "more/decks.ipynb"
LONGEST_TITLE = 50
LONGEST_ADDRESS = 300


class HomeworkTab(Tab):
    _chosen: frozenset[str] = frozenset()
    _title = ""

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
            DECKS in self._classroom.course.pages and self._deck_choice(say("No deck")),
            self.panel.field("title", say("Title"), self._title, self._name),
            self._classroom.is_live
            and self.panel.field("site", say("Your site's address"), self._site, self._use_site),
            self._link() if self._pages else tag("p", say("Choose some lessons to get a link.")),
        )

    def _lessons(self) -> list[Markup]:
        return [
            self.button(
                f"set-{path}", page.label, partial(self._toggle, path), pressed=path in self._chosen
            )
            for number, (path, page) in enumerate(self._classroom.course.pages.items())
            if number and any(step.kind == "activity" for step in page.steps)
        ]

    def _toggle(self, path: str) -> None:
        self._chosen ^= {path}

    @property
    def _pages(self) -> list[str]:
        has_deck = self._classroom.decks.chosen is not STANDARD
        chosen = self._chosen | {DECKS} if has_deck else self._chosen
        return [path for path in self._classroom.course.pages if path in chosen]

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
        pages, deck = self._pages, self._classroom.decks.chosen
        keys = {"homework": ",".join(path.removesuffix(".ipynb") for path in pages)}
        keys |= {"title": self._title} if self._title else {}
        home = (self._site or self._classroom.links[0]) if is_live else self._home
        link = f"{home}?{urlencode(keys, safe=',/')}"
        link += link_to(deck) if DECKS in pages else ""
        send = say("Pictures don't fit in a link. Send the deck's file too, for pupils to open.")
        box = tag("input", type="text", readonly=True, value=link, data_link=True)
        near = say(
            "This link works only while this app runs, on its network. A site's works at home."
        )
        return join(
            tag("label", tag("span", say("Give pupils this link")), box),
            is_live and not self._site and tag("p", near, class_="note"),
            DECKS in pages and not link_to(deck) and tag("p", send, class_="note"),
            len(link) <= LONGEST_QR
            and tag("img", src=qr_url(link), alt=say("A QR code of the link"), class_="qr"),
        )
