"""The class question, the projector and seating, in real pages."""

from browser import storage
from browser.harness import assert_accessible
from browser.playing import button, loaded
from playwright.sync_api import expect

# Those with the most to show: four seats, the earlier asks, five answers, and long ones.
FULLEST = ("skipped", "sure-catch", "allowed-ask", "their-empty-hand")


def side(board, name):
    return button(board.locator(".teaching"), name).first


def ask(board, topic):
    side(board, "Ask").click()
    board.get_by_label("About").select_option(topic)
    board.locator(f'[data-choice="ask-{topic}"]').click()


def assert_fits(projector, phone):
    expect(projector.locator(".gofish-together")).to_be_in_viewport(ratio=1)
    expect(projector.locator("#done")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".pupil-cover .gofish-together")).to_be_in_viewport(ratio=1)


def test_a_class_question_from_asking_to_reteaching(school):
    board, projector = school.board, school.projector()
    expect(projector.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    phone = school.join(at="/rooms?pace=instant")
    expect(projector.locator("#joined")).to_have_text("1 pupil is here.")
    cover = phone.locator(".pupil-cover")

    ask(board, "book-no-turn")
    button(cover, "You").click()
    for page in (board, projector):
        expect(page.locator(".tally li", has_text="You").locator("b")).to_have_text("1")
    phone.reload()
    expect(cover).to_contain_text("You said: You. Wait for your teacher.")
    projector.keyboard.press("PageDown")
    expect(cover.locator(".bad")).to_contain_text("a book does not earn another turn")
    expect(projector.locator("[data-right]")).to_contain_text("The computer")
    for page in (board, projector, phone):
        assert_accessible(page)
    button(projector, "Done").click()
    expect(cover).to_be_hidden()
    assert "book-no-turn" in storage.missed(phone)  # for their review

    side(board, "Reteach").click()
    expect(board.locator(".held")).to_have_text("1 of 1 thinks that any book earns another turn.")
    side(board, "Show on projector").click()
    for title in ("Watch this ask.", "Who asks next?"):
        expect(projector.locator(".title")).to_have_text(title)
        projector.keyboard.press("PageDown")
    expect(projector.locator(".note")).to_contain_text("A book earns a point, not a turn.")
    expect(cover).to_be_hidden()

    for topic in FULLEST:
        ask(board, topic)
        expect(button(projector, "Reveal")).to_be_visible()
        expect(cover.locator(".answers button").first).to_be_visible()
        assert_fits(projector, phone)
        cover.locator(".answers button").first.click()
        expect(projector.locator(".gofish-panel")).to_contain_text("1 of 1 has answered.")
        side(board, "Reveal").click()
        expect(projector.locator(".good")).to_be_visible()
        expect(cover.locator(".good, .bad")).to_be_visible()
        assert_fits(projector, phone)
        side(board, "Done").click()
        expect(cover).to_be_hidden()


def test_the_projectors_notebook_is_a_mode_of_its_page(school):
    board, projector = school.board, school.projector()
    projector.goto(f"{school.url}/voila/render/more/projector.ipynb?deal=42&pace=instant")
    expect(projector.get_by_role("textbox", name="Deal number")).to_have_value("42")
    projector.keyboard.press("PageDown")
    expect(projector.locator(".asks li")).to_have_count(1)
    expect(projector.locator(".gofish-table")).to_be_in_viewport(ratio=1)
    expect(board.locator(".teaching footer")).to_contain_text("A deal is on the projector.")
    button(projector, "Done").click()
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
    button(projector, "Teach from a deal").click()
    projector.reload()
    expect(projector.locator(".asks li")).to_have_count(1)


def test_the_lesson_plan_from_its_first_minute_to_its_tables(school):
    board = school.board
    board.set_viewport_size({"width": 1280, "height": 800})
    projector = school.projector()
    ada, bo = phones = [school.join(name) for name in ("Ada", "Bo")]
    expect(projector.locator("#joined")).to_have_text("2 pupils are here.")
    expect(board.locator(".bar .counts")).to_have_text("2 here")
    expect(board.locator("tbody th")).to_have_text(["Ada", "Bo"])
    ada.goto(f"{school.page('more/odds')}?pace=instant")
    bo.goto(f"{school.page('01-deal')}?pace=instant")
    button(loaded(bo), "Next").click()
    button(bo, "17").click()
    expect(board.locator(".chosen")).to_have_text("1 chose “17”.")
    expect(board.locator('[data-choice^="board-step-more/odds"]').last).to_have_text("12")
    assert (
        board.evaluate("""[document.querySelector(".grid"), ...document.querySelectorAll(
        ".grid [scope=col] button")].filter((one) => one.scrollWidth > one.clientWidth).length""")
        == 0
    )

    button(board, "Pause every screen").click()
    side(board, "Ask the class").click()
    expect(board.locator(".teaching")).to_contain_text("Say:")
    button(bo.locator(".pupil-cover"), "5").click()
    for name in ("Reveal", "Done"):
        side(board, name).click()
    button(board, "Resume every screen").click()

    side(board, "Tables").click()
    side(board, "Seat in pairs").click()
    for phone in phones:
        phone.wait_for_url("**/rooms/*")
        expect(phone.locator(".near .hand .card").first).to_be_visible()
    first = ada.url
    assert first == bo.url
    assert first.endswith("?pace=instant")
    bo.goto(f"{school.url}/rooms")
    bo.get_by_role("link", name="Ada is waiting for you").click()
    bo.wait_for_url("**/rooms/*")

    board.get_by_role("button", name="Project table").click()
    expect(projector.locator(".felt")).to_contain_text("Ada")
    expect(projector.locator(".hand.closed")).to_have_count(2)
    button(board, "Hide names").click()
    expect(projector.locator(".felt")).to_contain_text("Pupil 1")
    assert "Ada" not in projector.content()
    expect(projector.locator(".gofish-table")).to_be_in_viewport(ratio=1)

    side(board, "Seat in fours").click()
    side(board, "Make new tables").click()
    for phone in phones:
        phone.wait_for_url(lambda url: not first.startswith(url))
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
