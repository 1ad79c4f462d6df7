"""What people write themselves: a pupil's Go Fish, and a teacher's lesson."""

import ast

import nbformat
from browser.harness import assert_accessible
from browser.hosting import serving
from browser.in_process import pages_of
from browser.playing import PHONE, ask, button, game_table, settled
from browser.test_site_python import cell, run, write
from lessons.test_own_engine import MODEL, PASS
from playwright.sync_api import expect

from gofish.cli.main import main
from gofish.lessons.own_engine.calls import PARTS
from gofish.pages.notebooks import course_folder

NOTEBOOK, TABLE = "more/build-your-own", "ce4d2593"


def filled_in(model):
    """The notebook, with a model answer in each part."""
    notebook = nbformat.read(course_folder() / f"{NOTEBOOK}.ipynb", 4)
    written = {part.name: ast.unparse(part) for part in ast.parse(model).body[1:]}
    cells = {}
    for part in PARTS:
        [cells[part]] = [one for one in notebook.cells if one.source.startswith(f"def {part}(")]
        cells[part].source = f"{written[part]}\n\n{cells[part].source.splitlines()[-1]}"
    return notebook, cells


def test_building_a_go_fish_on_the_site(host, warm_page):
    page = warm_page(f"{host.page(NOTEBOOK)}?pace=instant")
    page.get_by_role("main").get_by_role("switch", name="Show the Python").check()
    expect(cell(page, TABLE)).to_be_attached()
    _, cells = filled_in(MODEL)
    for part in cells.values():
        write(cell(page, part.id), part.source)
    broken = filled_in(MODEL.replace(PASS, "pass"))[1]["go_fish"]
    box = run(cell(page, broken.id), broken.source)
    expect(box.get_by_role("link")).to_have_attribute("href", "../03-go-fish.html#3.-Go-fish")
    assert_accessible(page)
    expect(run(box, cells["go_fish"].source)).to_contain_text("Right so far!")
    run(cell(page, TABLE))
    settled(table := game_table(page))
    ask(table)
    expect(table.get_by_role("log")).to_contain_text("You ask the computer")


def answer_the_teachers_question(page):
    question = page.locator(".gofish-lesson", has_text="Who will have more cards?")
    expect(page.locator("body")).not_to_have_attribute("data-loading", "")
    while not question.is_visible():
        button(page, "Next").click()
    button(question, "The computer").click()
    button(question, "Ask for fours").click()
    expect(question).to_contain_text("Count again")
    page.reload()
    expect(question).to_contain_text("Count again")


def test_a_teachers_lesson_reaches_the_board(school):
    answer_the_teachers_question(school.join(at=f"{school.page('00a-more')}?pace=instant"))
    expect(school.board.locator(".board td .mark:is(.helped, .working)")).to_have_count(1)


def test_a_teachers_lesson_reaches_the_site(tmp_path, warm_page):
    assert main(["new", "00a-more", f"--notebooks={tmp_path}"]) == 0
    for notebook in [*tmp_path.rglob("*.ipynb")]:
        if not notebook.name.startswith("00"):
            notebook.unlink()
    with serving(pages_of(tmp_path)) as site:
        answer_the_teachers_question(warm_page(f"{site.page('00a-more')}?pace=instant", **PHONE))
