"""A teacher's own deck in real pages: made, played, shared, handed in and printed."""

import base64
import io
import re

from browser.harness import assert_accessible, wait_until
from browser.playing import PHONE, button, game_table, loaded
from browser.test_site_offline import wait_for_the_copy
from browser.voices import STAND_IN
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from gofish import Deck
from gofish.engine.deck_files import deck_in_file, link_to
from gofish.engine.faces import Pictured
from gofish.render.art.faces import face_drawing

WORDS = (
    "cat:chat dog:chien fox:renard hen:poule owl:hibou pig:cochon "
    "cow:vache bee:abeille ant:fourmi duck:canard goat:chèvre wolf:loup"
)
LIST = "English\tFrench\n" + WORDS.replace(":", "\t").replace(" ", "\n")
SHORT_LIST = "\n".join(LIST.split("\n")[:8])
# Taps each card in turn, so it makes mistakes, and now and then gives up.
PLAY = """(table) => {
    let turn = 0;
    const timer = setInterval(() => {
        if (table.dataset.state === "over") return clearInterval(timer);
        if (table.dataset.state === "waiting") return;
        const cards = table.querySelectorAll(".near [data-choice]");
        const help = ++turn % 2 ? null : table.querySelector("[data-choice=show-me]");
        (help ?? cards[Math.floor(Math.random() * cards.length)])?.click();
    }, 10);
}"""
CONFUSION = re.compile(r"\d of \d matched “\w+” with “\w+”")


def make(page, typed=LIST):
    button(page, "Make a deck").click()
    page.get_by_label("Type or paste").fill(typed)


def play_out(*pages):
    for page in pages:
        game_table(page).evaluate(PLAY)
    for page in pages:
        expect(game_table(page)).to_have_attribute("data-state", "over")


def hand(page):
    expect(game_table(page)).to_have_attribute("data-state", "your-turn")
    return page.locator(".near .group").evaluate_all("all => all.map((one) => one.dataset.ask)")


def test_with_no_network_a_list_is_played_shared_handed_in_and_printed(
    static, host, new_page, open_page
):
    teacher = new_page(static.page("more/decks") + "?pace=instant", offline_copy=True)
    wait_for_the_copy(teacher).context.set_offline(True)
    make(teacher)
    expect(teacher.get_by_text("12 families of 2.")).to_be_visible()
    assert_accessible(teacher)
    button(teacher, "Play").click()
    hand(teacher)
    button(teacher, "Share").click()
    link = teacher.get_by_label("A link to this deck").input_value()
    button(teacher, "Show a QR code").click()
    expect(teacher.get_by_role("img", name="A QR code")).to_be_visible()

    pupil = open_page(link.replace("#", "?pace=instant#").replace(static.url, host.url), **PHONE)
    expect(pupil.get_by_text("Whoever sent you this deck made it")).to_be_visible()
    held = hand(pupil)
    pupil.reload()
    assert hand(pupil) == held
    assert "renard" not in pupil.evaluate("JSON.stringify(localStorage)")
    assert_accessible(pupil)
    play_out(pupil)
    expect(pupil.get_by_text("Cards to practise")).to_be_visible()
    pupil.locator("[data-learner]").click()
    button(pupil, "Hand in").click()
    pupil.get_by_label("Your name, as").fill("Ada")
    with pupil.expect_download() as handed:
        button(pupil, "Save as a file").click()

    button(teacher, "← Back").click()
    button(teacher, "Print").click()
    button(teacher, "With backs").click()
    expect(teacher.get_by_role("img", name="Backs")).to_have_count(3)
    button(teacher, "Print").click()
    for paper in ("A4", "Letter"):  # three sheets with their backs, the key and the guide
        assert len(re.findall(rb"/Type\s*/Page\b", teacher.pdf(format=paper))) == 8

    teacher.goto(static.page("board"))
    button(teacher, "Yes, keep my classes here").click()
    teacher.get_by_label("Open files or a zip").set_input_files(handed.value.path())
    button(teacher, "Reteach").click()
    expect(teacher.get_by_text(CONFUSION).first).to_be_visible()

    book, file = Workbook(), io.BytesIO()
    for row in LIST.split("\n")[:7]:
        book.active.append(row.split("\t"))
    book.save(file)
    teacher.goto(static.page("more/decks"))
    button(teacher, "← All decks").click()
    sheet = {"name": "Week 2.xlsx", "mimeType": "text/plain", "buffer": file.getvalue()}
    teacher.get_by_label("Open a file").set_input_files(sheet)
    expect(teacher.get_by_text("6 families of 2.")).to_be_visible()


def test_a_class_plays_the_teachers_deck_in_pairs_and_sees_it_replayed(school):
    board, pupils = school.board, [school.join(at="/rooms?pace=instant") for _ in range(2)]
    expect(board.get_by_text("2 here")).to_be_visible()
    button(board.locator(".teaching"), "Tables").click()
    board.get_by_text("A deck of your own").click()
    board.get_by_label("Paste a list").fill(SHORT_LIST)
    button(board, "Use this deck").click()
    expect(board.get_by_text("The deck is ready: 7 families of 2.")).to_be_visible()
    button(board, "Seat in pairs").click()
    for pupil in pupils:
        pupil.wait_for_url("**/rooms/**")
    play_out(*pupils)
    expect(board.locator("tbody .mark.finished")).to_have_count(2)

    projector = school.projector()
    board.get_by_role("button", name="Project table").click()
    button(projector, "Replay").click()
    projector.keyboard.press("PageDown")
    expect(projector.locator(".hand.closed")).to_have_count(0)
    expect(projector.locator(".hand .card").first).to_be_visible()
    button(board, "Reteach").click()
    expect(board.get_by_text(CONFUSION).first).to_be_visible()


def test_in_the_app_a_photo_is_shrunk_and_kept_with_its_deck(voila, open_page):
    photo, about = io.BytesIO(), Image.Exif()
    about[0x010F] = "A secret camera"
    Image.effect_noise((1600, 1200), 60).convert("RGB").save(photo, "JPEG", exif=about)
    page = open_page(voila.page("more/decks") + "?pace=instant")
    make(page, "[moon], luna\nsun, sol\nsea, mar\nday, día\nsky, cielo")
    files = [
        {"name": name, "mimeType": "image/jpeg", "buffer": content}
        for name, content in (("moon.jpg", photo.getvalue()), ("notes.jpg", b"no picture"))
    ]
    page.get_by_label("Add pictures").set_input_files(files)
    expect(page.get_by_role("alert").first).to_contain_text("notes.jpg is no picture")
    page.reload()
    expect(page.get_by_label("Caption")).to_have_value("moon")
    button(page, "Share").click()
    expect(page.get_by_text("Pictures don't fit in a link")).to_be_visible()
    with page.expect_download() as saved:
        button(page, "Save as a file").click()
    face = Deck.read(saved.value.path()).families[0][0]
    assert isinstance(face, Pictured)
    shrunk = Image.open(io.BytesIO(base64.b64decode(face.picture.partition(",")[2])))
    assert max(shrunk.size) <= 320
    assert not shrunk.getexif()

    page.get_by_role("link", name="Show it on the projector").click()
    expect(page.locator('.gofish-table[data-size="large"][data-spread="row"]')).to_be_visible()


def test_a_deck_is_its_makers_and_two_tabs_never_lose_an_edit(host, warm_page):
    page = warm_page(host.page("more/decks"))
    make(page)
    expect(page.get_by_text("12 families of 2.")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("12 families of 2.")).to_be_visible()
    page.get_by_label("Type or paste").fill(f"{LIST}\nrat\trat")
    expect(other.get_by_label("Type or paste")).to_have_value(f"{LIST}\nrat\trat")
    other.close()
    button(page, "Play").click()
    held = hand(page)
    page.reload()
    assert hand(page) == held
    page.locator("[data-learner]").click()
    button(page, "Someone new").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    expect(page.get_by_text("Your decks")).to_have_count(0)


def test_homework_opens_on_its_deck_and_the_voice_reads_each_column_in_its_language(
    host, warm_page
):
    link = link_to(deck_in_file("", LIST.encode()))
    page = warm_page(
        f"{host.page('index')}?homework=more/decks&pace=instant{link}", script=STAND_IN
    )
    page.get_by_role("link", name="Next: Decks").click()
    hand(page)
    page.locator(".gofish-speaker button").first.click()
    french = {pair.split(":")[1] for pair in WORDS.split()}
    wait_until(lambda: any(voice == "French" for _, voice in page.evaluate("speech.said")))
    for words, voice in page.evaluate("speech.said"):
        assert (voice == "French") == (words in french)


def test_any_face_fits_its_card(host, warm_page):
    faces = [
        *(
            "<b>",
            "=1+1",
            "$5",
            "10",
            "A",
            "قطة صغيرة",
            "👍🏽",
            "👨‍👩‍👧 🇪🇸",
            "日本語のことば",
            "किताब",
        ),
        *("W" * 30, "Donaudampfschifffahrtskapitäne", "m" * 60, "3/4", "125 1000/2000", "Щука"),
        "the quick brown fox jumps over the lazy dog, and then sleeps",
    ]
    page = loaded(warm_page(host.page("more/decks")))
    for face in faces:
        box, words = page.evaluate(
            """(drawing) => {
                document.body.innerHTML = `<svg viewBox="0 0 100 140"><g>${drawing}</g></svg>`;
                const { x, y, width, height } = document.querySelector("g").getBBox();
                return [[x, y, x + width, y + height], document.body.textContent];
            }""",
            face_drawing(face),
        )
        assert min(box[:2]) >= 1, face
        assert box[2] <= 99, face
        assert box[3] <= 139, face
        assert re.sub("[ /]", "", words) == re.sub("[ /]", "", face)
