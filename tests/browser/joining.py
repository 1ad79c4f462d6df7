"""A class in real pages: its board, its projector, and how a pupil joins it."""

import secrets
from urllib.parse import quote

from browser.playing import PHONE, button
from playwright.sync_api import expect


class School:
    """A new class on a server that is shared. `open_page` opens a page."""

    def __init__(self, server, open_page):
        self.server, self.url, self.page = server, server.url, server.page
        self._open_page = open_page
        self.board = board = open_page(server.board)
        assert board.url == f"{self.url}/board"
        code = board.locator(".bar [target=projector]")
        last = code.inner_text()
        for choice in ("tab-class", "class-make"):
            board.locator(f'[data-choice="{choice}"]').click()
        self.name = secrets.token_hex(3)
        board.get_by_label("The class's name").fill(self.name)
        board.keyboard.press("Enter")
        expect(code).not_to_have_text(last)
        self.code = code.inner_text().split()[-1]

    def projector(self):
        page = self.board.context.new_page()
        page.goto(f"{self.url}/board/projector?pace=instant")
        return page

    def join(self, name="", at="/rooms", script=""):
        """A new pupil's phone. The list of tables needs no kernel, so it opens soonest."""
        page = self._open_page(f"{self.url}/{self.code}", **PHONE, script=script)
        page.goto(f"{self.url}/class/who?then={quote(at.removeprefix(self.url))}")
        return as_someone_new(page, name)

    def join_with_no_page(self, context):
        context.clear_cookies()
        context.request.get(f"{self.url}/{self.code}")
        context.request.post(f"{self.url}/class/who?then=/rooms", form={"who": "new"})


def as_someone_new(page, name=""):
    page.get_by_role("textbox").fill(name)
    with page.expect_navigation():
        page.locator("[value=new]").click()
    return page


def type_the_code(page, code):
    page.get_by_role("textbox").fill(code)
    with page.expect_navigation():
        button(page, "Join").tap()
