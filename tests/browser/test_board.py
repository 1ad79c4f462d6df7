"""A teacher's board and pupils' phones, in real pages."""

from browser import joining, storage
from browser.harness import assert_accessible, forgive
from browser.playing import PHONE, button
from course import activities
from playwright.sync_api import expect

PAGE = "02-ask"
QUESTION = activities(PAGE)[0]
WRONG = next(option.label for option in QUESTION.options if not option.right)

# The class line, with a switch for losing what it sends, or what it hears.
FAULTY_LINE = """globalThis.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
        super(url, ...rest);
        if (!String(url).includes("/class/line")) return;
        globalThis.classLine = this;
        this.addEventListener("message", (event) => {
            if (!this.isDeaf || !event.data.includes("saved")) return;
            event.stopImmediatePropagation();
            globalThis.unheard = true;
        });
    }
    send(message) { this.isMute || super.send(message); }
}"""


def join(school, name):
    """A phone, and its row on the board."""
    return school.join(name, script=FAULTY_LINE), row_of(school.board, name)


def row_of(board, name):
    number = board.locator("tbody tr", has_text=name).get_attribute("data-key")
    return board.locator(f'tr[data-key="{number}"]')


def send_everyone(board):
    board.locator(f'[data-choice^="board-step-{PAGE}"]').first.click()
    button(board, "Send everyone here").click()


def answer(page, label):
    lesson = page.locator(".lesson-step:not([hidden]) .gofish-lesson")
    button(lesson, label).click()
    lesson.locator('[data-style="hint"]').click()
    expect(button(lesson, "Try again")).to_be_visible()


def test_each_try_counts_once_through_a_lost_answer_a_reload_and_a_lost_report(school, open_page):
    board = school.board
    phone = open_page(f"{school.url}/{school.code}?pace=instant", **PHONE, script=FAULTY_LINE)
    expect(joining.as_someone_new(phone, "Ada").locator("[data-learner]")).to_have_text("Ada")
    row = row_of(board, "Ada")
    mark = row.locator(".here .mark")
    send_everyone(board)
    expect(mark).to_have_attribute("title", "Working")
    expect(phone.locator(".lesson-step:not([hidden]) .gofish-lesson")).to_be_visible()
    assert "pace=instant" in phone.url
    bar, main = (phone.locator(part).bounding_box() for part in (".masthead", "main"))
    assert main["y"] == bar["height"]  # The class takes no room from the lesson.

    phone.wait_for_function("globalThis.classLine")
    phone.evaluate("classLine.isDeaf = true")
    answer(phone, WRONG)
    phone.wait_for_function("globalThis.unheard")
    phone.reload()  # which resumes the wrong answer, and sends its report again
    button(phone, "Try again").click()
    storage.wait_for_an_empty_outbox(phone)
    button(board, "Hide names").click()  # The answer to this is drawn after all of that.
    expect(row).to_contain_text("Pupil ")
    assert mark.get_attribute("title") == "Working"
    button(board, "Hide names").click()

    phone.wait_for_function("globalThis.classLine")
    phone.evaluate("classLine.isMute = true")
    answer(phone, WRONG)
    phone.evaluate("classLine.close()")
    expect(mark).to_have_attribute("title", "Stuck")

    second_tab = phone.context.new_page()
    second_tab.goto(phone.url)
    button(second_tab, "Try again").click()
    answer(second_tab, QUESTION.right.label)
    expect(mark).to_have_attribute("title", "Right after help")


def test_the_teacher_pauses_renames_and_removes_while_the_class_works(school):
    board, (phone, row) = school.board, join(school, "<b>Zoë")
    button(row, "<b>Zoë").click()

    send_to = board.locator(f'[data-choice^="board-step-{PAGE}"]').first
    step = send_to.get_attribute("data-choice").partition("#")[2]
    board.get_by_role("textbox", name="Name").fill("Zo")
    phone.goto(f"{school.page(PAGE)}?pace=instant#step-{step}")
    answer(phone, QUESTION.right.label)
    expect(phone.locator("[data-learner]")).to_have_text("<b>Zoë")
    expect(row.locator(".here .mark")).to_have_attribute("title", "Right first time")
    board.keyboard.type("ey\n")  # The redraws have left the box and its focus alone.
    expect(phone.locator("[data-learner]")).to_have_text("Zoey")
    assert_accessible(board)

    button(phone, "Next").tap()
    expect(row.locator(".here .mark")).to_have_attribute("title", "Working")
    phone.evaluate("globalThis.isSamePage = true")
    send_everyone(board)
    expect(phone.locator(f'[data-step="{step}"]')).to_be_visible()
    assert phone.evaluate("globalThis.isSamePage")

    button(board, "Pause every screen").click()
    cover = phone.get_by_role("heading", name="Look at your teacher")
    expect(cover).to_be_visible()
    for _ in range(3):
        phone.keyboard.press("Escape")
    expect(cover).to_be_visible()
    assert_accessible(phone)
    button(board, "Resume every screen").click()
    expect(cover).to_be_hidden()

    button(row, "Zoey").click()
    button(board, "Remove").click()
    button(board, "Yes, remove").click()
    expect(phone.get_by_role("heading", name="Who are you?")).to_be_visible()
    assert "Zoey" not in str(storage.everything(phone))
    expect(row).to_have_count(0)
    forgive(phone, "403|WebSocket")


def test_joining_by_typing_the_code_from_the_projector(school, open_page):
    projector = open_page(f"{school.url}/{school.code}/projector")
    expect(projector.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert_accessible(projector)

    page = open_page(f"{school.page('07-play')}?deal=42", **PHONE)
    joining.type_the_code(page, "fish")
    expect(page.get_by_role("alert")).to_contain_text("That is not the code")
    assert_accessible(page)
    joining.type_the_code(page, projector.locator(".link b").inner_text())
    assert_accessible(page)
    joining.as_someone_new(page, "x" * 21)
    expect(page.get_by_role("alert")).to_contain_text("too long")
    joining.as_someone_new(page)
    expect(page.get_by_label("Deal number")).to_have_value("42")
    forgive(page, r"403.*07-play")


def test_35_pupils_fit_on_a_laptop_with_no_scrolling(school, chromium):
    board = school.board
    rows, browser = board.locator(".board tbody tr"), chromium.new_context()
    expect(board.locator(".board")).to_be_visible()
    for _ in range(rows.count(), 35):
        school.join_with_no_page(browser)
    browser.close()
    expect(rows).to_have_count(35)
    for view in ("board-page-07", "board-course"):
        board.locator(f'[data-choice^="{view}"]').click()
        expect(board.locator(f'[data-choice^="{view}"]')).to_have_count(0)
        assert board.evaluate("""[document.documentElement, document.querySelector(".grid")]
            .every((e) => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth)""")
        assert rows.last.bounding_box()["height"] >= 16


def test_a_shared_tablet_through_a_kill_and_on_to_another_tablet(school, open_page):
    def at_the_question(page):
        page.goto(f"{school.page(PAGE)}?pace=instant#step-{step}")
        return page.locator(".lesson-step:not([hidden]) .gofish-lesson")

    board, (tablet, ada) = school.board, join(school, "Ada")
    send_to = board.locator(f'[data-choice^="board-step-{PAGE}"]').first
    step = send_to.get_attribute("data-choice").partition("#")[2]
    at_the_question(tablet)
    tablet.wait_for_function("globalThis.classLine")
    tablet.evaluate("classLine.isMute = true")  # So her answer is still on the tablet.
    answer(tablet, WRONG)

    tablet.goto(f"{school.url}/{school.code}")
    expect(button(tablet, "I am Ada")).to_be_visible()
    lesson = at_the_question(joining.as_someone_new(tablet, "Bo"))
    expect(button(lesson, WRONG)).to_be_visible()
    assert storage.record(tablet) == []
    answer(tablet, QUESTION.right.label)
    storage.wait_for_an_empty_outbox(tablet)
    assert "Ada" not in str(storage.everything(tablet))
    tablet.evaluate("globalThis.isSamePage = true")

    with school.server.killed():
        pass
    assert school.server.code == school.code
    tablet.wait_for_function("!globalThis.isSamePage")
    expect(button(lesson, "Try again")).to_be_visible()
    bos_mark = row_of(board, "Bo").locator(".here .mark")
    expect(bos_mark).to_have_attribute("title", "Right first time")
    expect(board.locator(".chosen")).to_have_text(f"1 chose “{WRONG}”.")

    elsewhere = school.url.replace("127.0.0.1", "localhost")  # as at a new address
    other = open_page(f"{elsewhere}/{school.code}", **PHONE)
    other.goto(f"{elsewhere}/class/who?then=/voila/render/{PAGE}.ipynb")
    button(other, "Ada").tap()
    expect(other.locator(".lesson-step:not([hidden]) .bad")).to_be_visible()
    expect(ada.locator(".here .mark")).to_have_attribute("title", "Working")
    expect(board.locator("tbody tr")).to_have_count(2)
    for page in (tablet, board):
        forgive(page, "WebSocket|/api/")
