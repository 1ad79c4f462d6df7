"""What every handler shares: who is asking, whether they may, and pages that explain a refusal."""

import asyncio
import secrets
from pathlib import Path
from typing import Any

import jinja2
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from gofish.app.door import is_code
from gofish.app.seats import Seat, Seats
from gofish.app.site import Site

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)


class Visitors(IdentityProvider):
    """A visitor is a random name in a signed cookie, which lasts until the app stops."""

    def get_user(self, handler: web.RequestHandler) -> User | None:
        site: Site = handler.settings["site"]
        if site.private:
            return User(f"owner-{secrets.token_hex(8)}")
        name = handler.get_signed_cookie(f"gofish-{site.port}")
        return User(name.decode()) if name else None


class Handler(JupyterHandler):
    """Jupyter's handler, which checks the Host header, with the course's own error pages."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    @property
    def seats(self) -> Seats:
        seats: Seats = self.settings["seats"]
        return seats

    @property
    def content_security_policy(self) -> str:
        """The browser itself refuses to fetch from anywhere else, or to sit in another's frame."""
        return (
            "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "
            "connect-src 'self' ws: wss: blob: data:; frame-ancestors 'self'"
        )

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")

    def check_xsrf_cookie(self) -> None:
        if not self.check_origin():
            raise web.HTTPError(403)

    def welcome(self) -> None:
        """Make this browser a visitor."""
        self.current_user = User(secrets.token_hex(16))
        self.set_signed_cookie(
            f"gofish-{self.site.port}",
            self.current_user.username,
            expires_days=None,
            path=self.site.base_url,
            httponly=True,
            samesite="Lax",
        )

    def admitted(self) -> bool:
        """Whether this browser may have a page. If not, it has been asked for the join code."""
        if self.current_user is None and self.site.classroom is not None:
            self.show("join", 403, wrong=False)
            return False
        if self.current_user is None:
            self.welcome()
        return True

    async def join(self, typed: str, then: str) -> None:
        """Go on to `then` if the join code was typed, and otherwise ask again."""
        classroom = self.site.classroom
        if classroom is None:
            raise web.HTTPError(404)
        address, right = str(self.request.remote_ip), is_code(typed, classroom.code)
        if self.current_user is None:
            wait = self.site.throttle.wait(address, right)
            if wait is None:
                self.set_header("Retry-After", 30)
                raise web.HTTPError(429)
            await asyncio.sleep(wait)
            if not right:
                self.show("join", 403, wrong=True)
                return
            self.welcome()
            classroom.joined(address)
        self.redirect(then, status=303)

    def own_seat(self, kernel_id: str) -> Seat:
        """The seat with that kernel. Another visitor's looks just like one that doesn't exist."""
        if self.current_user is None:
            raise web.HTTPError(403)
        seat = self.seats.find(kernel_id)
        if seat is None or not (self.site.private or seat.visitor == self.current_user.username):
            raise web.HTTPError(404)
        return seat

    def names(self) -> dict[str, Any]:
        """What every template can use."""
        base = self.site.base_url
        return {"base": base, "static": f"{base}static/{self.settings['assets'].stamp}/course"}

    def show(self, template: str, status: int = 200, **names: Any) -> None:
        self.set_status(status)
        self.finish(TEMPLATES.get_template(f"{template}.html").render(self.names() | names))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("refusal", status_code, code=status_code)
