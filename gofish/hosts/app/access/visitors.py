"""What every handler shares: who is asking, whether they may, and pages that explain a refusal."""

import asyncio
import secrets
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from gofish.classroom.pupils import Sitting
from gofish.hosts.app.access.addresses import address_of, origin_of
from gofish.hosts.app.access.join_code import Throttle, is_code
from gofish.hosts.app.hosting import Hosting
from gofish.hosts.app.kernels.open_pages import OpenPage, OpenPages
from gofish.hosts.app.sharing import Sharing
from gofish.i18n import say
from gofish.i18n.language import ENGLISH, best_language, speak
from gofish.pages.html import TEMPLATES
from gofish.pages.preview import PREVIEW
from gofish.rooms.people import Person, passer_by
from gofish.rooms.registry import Rooms

TEACHER = "teacher"  # the name in the cookie of any browser that has given the board's key
YEAR = 366  # days for which a class knows a browser
HERE_DAYS = 2 / 24  # With no page loaded for so long, a pupil says again who they are.
LONGEST_THEN = 8000  # characters of the address that a pupil was on their way to


def _visitor(handler: web.RequestHandler) -> tuple[str, str]:
    """This browser's name, and the join code that it has given."""
    cookie = handler.get_signed_cookie(f"gofish-{handler.settings['hosting'].port}", None, YEAR)
    name, _, code = (cookie or b"").decode().partition(" ")
    return name, code


class Visitors(IdentityProvider):
    """A visitor is a random name in a signed cookie. Only a class's outlasts the app."""

    def get_user(self, handler: web.RequestHandler) -> User | None:
        hosting: Hosting = handler.settings["hosting"]
        if hosting.private:
            return User(f"owner-{secrets.token_hex(8)}")
        (name, code), classroom = _visitor(handler), hosting.classroom
        is_pupils = classroom and name != TEACHER and code != classroom.code
        if classroom and is_pupils and not classroom.roster.ledger.sitting_of(name):
            return None
        return User(name) if name else None


class Handler(JupyterHandler):
    """Jupyter's handler, which checks the Host header, with the course's own error pages."""

    language = ENGLISH

    @property
    def hosting(self) -> Hosting:
        hosting: Hosting = self.settings["hosting"]
        return hosting

    @property
    def open_pages(self) -> OpenPages:
        open_pages: OpenPages = self.settings["open_pages"]
        return open_pages

    @property
    def sharing(self) -> Sharing:
        """For a route that only a class has."""
        if self.hosting.sharing is None:
            raise web.HTTPError(404)
        return self.hosting.sharing

    @property
    def rooms(self) -> Rooms:
        classroom = self.hosting.classroom
        return classroom.teaching.rooms if classroom else self.settings["rooms"]

    @cached_property
    def address(self) -> str:
        """Whom a public demo's places are counted against. Elsewhere, all count as one."""
        return address_of(self.request, self.hosting.proxies) if self.hosting.public else ""

    @property
    def is_teacher(self) -> bool:
        """Whether this browser has given the board's key. Its address proves nothing."""
        return self.current_user is not None and self.current_user.username == TEACHER

    @property
    def sitting(self) -> Sitting | None:
        """The one that this browser is in, if somebody there has lately said who they are."""
        classroom, user = self.hosting.classroom, self.current_user
        sitting = classroom.roster.ledger.sitting_of(user.username) if classroom and user else None
        here = self.get_signed_cookie(f"gofish-{self.hosting.port}-here", None, HERE_DAYS)
        return sitting if sitting and sitting.is_latest and here == sitting.id.encode() else None

    def stay_in(self, sitting: Sitting | None) -> None:
        """Until the browser is closed."""
        self._set_signed(f"gofish-{self.hosting.port}-here", sitting.id if sitting else "", None)

    def _set_signed(self, name: str, value: str, days: int | None) -> None:
        self._set(name, self.create_signed_value(name, value).decode(), days)

    def _set(self, name: str, value: str, days: int | None = None) -> None:
        """In another site's frame, a browser takes only a cookie that is kept for that site."""
        path = self.hosting.base_url
        if self.hosting.embedders and self.request.headers.get("Sec-Fetch-Dest") == "iframe":
            # Python before 3.14 can't write Partitioned.
            flags = "HttpOnly; Secure; SameSite=None; Partitioned"
            self.add_header("Set-Cookie", f'{name}="{value}"; Path={path}; {flags}')
        else:
            self.set_cookie(
                name, value, expires_days=days, path=path, httponly=True, samesite="Lax"
            )

    @property
    def person(self) -> Person:
        """Who an admitted visitor is. In a class, all but the teacher are pupils on its roster."""
        if self.hosting.private:  # where no cookie is needed to get in
            name, _ = _visitor(self)
            if not name and self.current_user.username.startswith("owner-"):
                self.welcome()
            return passer_by(name or self.current_user.username)
        if self.is_teacher:
            return Person(TEACHER, say("Teacher"), passer_by(TEACHER).picture)
        if self.hosting.classroom is None:
            return passer_by(self.current_user.username)
        if self.sitting is None:
            raise web.HTTPError(403)
        return self.sitting.pupil

    @property
    def content_security_policy(self) -> str:
        """The browser refuses to fetch from anywhere else, or to sit in a stranger's frame."""
        parents = " ".join(["'self'", *self.hosting.embedders])
        return (
            "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
            f"connect-src 'self' ws: wss: blob: data:; frame-ancestors {parents}"
        )

    async def prepare(self, **options: Any) -> None:
        """Each request has its own context, and so its own language."""
        asked, cookie = best_language(self.get_query_argument("lang", None)), "gofish-language"
        wishes = asked, self.get_cookie(cookie), self.request.headers.get("Accept-Language")
        self.language = best_language(*wishes) or ENGLISH
        speak(self.language)
        if asked and "Upgrade" not in self.request.headers:
            self._set(cookie, asked)
        await super().prepare(**options)

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")

    def check_xsrf_cookie(self) -> None:
        if not self.check_origin():
            raise web.HTTPError(403)

    def welcome(self, name: str = "") -> None:
        """Make this browser a visitor."""
        self.current_user = User(name or secrets.token_hex(16))
        classroom = None if self.is_teacher else self.hosting.classroom
        value = f"{self.current_user.username} {classroom.code if classroom else ''}"
        self._set_signed(f"gofish-{self.hosting.port}", value, YEAR if classroom else None)

    def admitted(self) -> bool:
        """Whether this browser may have a page. If not, it has been asked for the code, or who."""
        if self.hosting.classroom is None or self.is_teacher:
            if self.current_user is None:
                self.welcome()
            return True
        if self.current_user is None:
            self.show("join", 403, wrong=False)
        elif sitting := self.sitting:
            self.stay_in(sitting)
            return True
        else:
            then = urlencode({"then": str(self.request.uri)[:LONGEST_THEN]})
            self.redirect(f"{self.hosting.base_url}class/who?{then}", status=303)
        return False

    def admitted_as_teacher(self, wrong: bool = False) -> bool:
        """Whether this browser may have a teacher's page. If not, it has been asked for the key."""
        if self.hosting.classroom is None:
            raise web.HTTPError(404)
        if not self.is_teacher:
            self.show("teacher", 403, wrong=wrong)
        return self.is_teacher

    async def wait_turn(self, throttle: Throttle, right: bool) -> None:
        """Hold back the answer to a guess, if its address has made many wrong ones."""
        wait = throttle.wait(str(self.request.remote_ip), right)
        if wait is None:
            self.set_header("Retry-After", 30)
            raise web.HTTPError(429)
        await asyncio.sleep(wait)

    async def join(self, typed: str, then: str) -> None:
        """Go on to `then` if the join code was typed, and otherwise ask again."""
        sharing, address = self.sharing, str(self.request.remote_ip)
        right = is_code(typed, sharing.classroom.code)
        if self.current_user is None:
            await self.wait_turn(sharing.throttle, right)
            if not right:
                self.show("join", 403, wrong=True)
                return
            self.welcome(_visitor(self)[0])  # Another class may know this tablet too.
            sharing.joined(address)
        self.redirect(then, status=303)

    def own_page(self, kernel_id: str) -> OpenPage:
        """The open page with that kernel. Another visitor's looks like one that doesn't exist."""
        if self.current_user is None:
            raise web.HTTPError(403)
        page = self.open_pages.find(kernel_id)
        if page is None or not (self.hosting.private or page.visitor == self.current_user.username):
            raise web.HTTPError(404)
        return page

    def names(self) -> dict[str, Any]:
        """What every template can use."""
        base, sitting = self.hosting.base_url, self.sitting
        return {
            "base": base,
            "static": f"{base}static/{self.settings['assets'].stamp}/course",
            "preview": f"{origin_of(self.request, self.hosting.proxies)}{base}{PREVIEW}",
            "pupil": sitting and sitting.pupil,
            "seat": lambda: (
                sitting and self.sharing.classroom.seat(sitting) | {"run": self.sharing.run}
            ),
        }

    def show(self, template: str, status: int = 200, **names: Any) -> None:
        self.set_status(status)
        self.finish(TEMPLATES.get_template(f"{template}.html").render(self.names() | names))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("refusal", status_code, code=status_code)
