"""JupyterLab's first minute: what runs by itself, and what waits for the Start button.

tests/web/lab-start.test.js has each reason to wait.
"""

import secrets

import nbformat
import pytest
from browser.harness import assert_accessible, wait_until
from browser.playing import button
from course import FOLDER
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from gofish.cli.main import main

MINE = "open('ran', 'a').write('x');"  # a learner's code, which leaves a mark each time it runs
WAYS_TO_END = ("Restart Kernel and Run All Cells…", "Restart Kernel…", "Shut Down Kernel")


@pytest.fixture
def copy(lab):
    """The start page, in a folder of its own, and so with a kernel of its own."""
    file = lab.folder / secrets.token_hex(4) / f"{secrets.token_hex(4)}.ipynb"
    file.parent.mkdir()
    file.write_bytes((FOLDER / "00-start.ipynb").read_bytes())
    return file


def insert(file, place, source):
    notebook = nbformat.read(file, as_version=4)
    notebook.cells.insert(place, new_code_cell(source))
    nbformat.write(notebook, file)


def runs(file):
    mark = file.with_name("ran")
    return len(mark.read_text()) if mark.exists() else 0


def cards(page):
    return page.locator("button[aria-label='Ask for sevens']")


def play(page):
    cards(page).click()
    expect(page.locator('[data-done="true"]')).to_be_attached()


def save(page, file):
    page.get_by_role("button", name="Save and create checkpoint").click()
    wait_until(lambda: "widget-view" in file.read_text("utf-8"))


def test_a_lesson_opens_alive_at_the_top_and_again_in_the_same_kernel(copy, lab):
    page = lab.open(copy)
    for is_first in (True, False):
        expect(cards(page)).to_be_in_viewport(ratio=0.95)
        expect(page.locator(".gofish-start")).to_be_hidden()
        expect(page.get_by_role("heading", name="Go Fish").first).to_be_in_viewport()
        expect(page.locator("em", has_text="Run All Cells")).to_be_hidden()
        expect(page.locator(".jp-mod-dirty")).to_have_count(0)
        if is_first:
            lab.open(copy)
    play(page)


def test_spanish_notebooks_start_by_themselves(lab):
    assert main(["lab", str(lab.folder / "curso"), "--lang=es", "--copy-only"]) == 0
    page = lab.open("curso/00-start.ipynb")
    page.get_by_label("Pedir sietes").click()
    expect(page.locator(".gofish-panel")).to_contain_text("¡Resuelto!")
    expect(page.locator(".stock")).to_contain_text("Mazo")


def test_an_older_copy_runs_after_one_press_of_start(copy, lab):
    copy.write_bytes((FOLDER.parent / "tests/released/notebooks/02-ask.ipynb").read_bytes())
    page = lab.open(copy)
    expect(page.locator(".gofish-start")).to_contain_text("bring this page")
    expect(cards(page)).to_have_count(0)
    assert runs(copy) == 0
    assert_accessible(page, ".gofish-start")
    button(page, "Start").click()
    expect(page.locator(".gofish-start")).to_be_hidden()
    expect(page.get_by_role("heading", name="Ask").first).to_be_in_viewport()
    expect(page.locator(".gofish-table").first).to_be_attached()
    expect(page.locator('[data-mime-type="application/vnd.jupyter.error"]')).to_have_count(0)


def test_our_cells_wait_below_a_learners_and_in_a_kernel_that_has_run_it(copy, lab):
    original = copy.read_bytes()
    insert(copy, 0, f"import gofish\ndef arrange(**_): {MINE}\ngofish.arrange = arrange")
    page = lab.open(copy)
    expect(page.locator(".gofish-start")).to_contain_text("bring this page")
    expect(cards(page)).to_have_count(0)
    assert runs(copy) == 0
    button(page, "Start").click()
    expect(page.locator(".gofish-start")).to_be_hidden()
    assert runs(copy) == 1
    lab.close_all()
    copy.write_bytes(original)  # The cell is gone, and the kernel still has its function.
    expect(button(lab.open(copy), "Start")).to_be_visible()
    assert runs(copy) == 1


def test_saved_cards_come_back_after_a_restart_and_in_a_new_kernel(copy, lab):
    insert(copy, 99, MINE)
    page = lab.open(copy)
    expect(page.locator(".gofish-start")).to_contain_text("the rest of")
    expect(cards(page)).to_have_count(1)
    play(page)
    save(page, copy)
    assert runs(copy) == 0
    lab.open(copy)
    expect(page.locator('[data-done="true"]')).to_be_attached()  # The kernel kept the game.

    for ran, item in enumerate(WAYS_TO_END, 1):
        lab.choose("Kernel", item)
        if "Restart" in item:
            page.get_by_role("button", name="Confirm Kernel Restart").click()
        if "Run All" not in item:
            expect(page.get_by_text("Press Start to bring this page to life")).to_be_visible()
            expect(cards(page)).to_have_count(0)
            button(page, "Start").click()
        wait_until(lambda ran=ran: runs(copy) == ran)
        expect(page.locator('[data-done="true"]')).to_be_attached()  # So did the folder.
        expect(page.locator(".gofish-start")).to_be_hidden()

    save(page, copy)
    lab.choose("Kernel", "Shut Down Kernel")
    expect(page.get_by_text("No Kernel").first).to_be_visible()
    again = lab.open(copy)
    expect(again.locator('[data-done="true"]')).to_be_attached()
    expect(button(again, "Start")).to_be_visible()
    expect(again.get_by_text("Error displaying widget")).to_have_count(0)
    assert runs(copy) == len(WAYS_TO_END)
    assert nbformat.read(copy, as_version=4).cells[-1].source == MINE
