"""All that the browser tests know of how a pupil joins a class."""

from browser.playing import PHONE


def join(server, open_page, query="pace=instant", script=""):
    """A new pupil's phone, at the class's first page."""
    return open_page(f"{server.url}/{server.code}?{query}", **PHONE, script=script)


def type_the_code(page, code):
    page.get_by_role("textbox").fill(code)
    page.get_by_role("button", name="Join").tap()


def join_with_no_page(server, context):
    """One more pupil, who costs no kernel."""
    context.clear_cookies()
    for path in (f"{server.code}/projector", "voila/render/none.ipynb"):
        context.request.get(f"{server.url}/{path}")
