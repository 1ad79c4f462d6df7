"""All that the browser tests know of how a pupil joins a class."""

from browser.playing import PHONE, button


def join(server, open_page, query="pace=instant", script="", name=""):
    """A new pupil's phone, at the class's first page."""
    page = open_page(f"{server.url}/{server.code}?{query}", **PHONE, script=script)
    return as_someone_new(page, name)


def as_someone_new(page, name=""):
    page.get_by_role("textbox").fill(name)
    with page.expect_navigation():
        page.locator("[value=new]").click()
    return page


def type_the_code(page, code):
    page.get_by_role("textbox").fill(code)
    with page.expect_navigation():
        button(page, "Join").tap()


def join_with_no_page(server, context):
    """One more pupil, who costs no kernel."""
    context.clear_cookies()
    context.request.get(f"{server.url}/{server.code}")
    context.request.post(f"{server.url}/class/who?then=/rooms", form={"who": "new"})
