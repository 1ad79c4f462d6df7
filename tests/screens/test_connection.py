"""What every host shares: a connection to a screen, and the runner of cells."""

import traceback

import pytest

from gofish import course, deal
from gofish.cells import run_cell
from gofish.screens.connection import Connection
from gofish.screens.screen import Screen


def test_the_installed_host_is_given_the_screen_and_a_page_only_what_it_lacks(monkeypatch):
    monkeypatch.setattr(course, "_host", course._host)
    course.install_host(Connection)
    page = course.play(deal(seed=42))
    assert isinstance(page.screen, Screen)
    assert page.changes().keys() == page.screen.state.keys()
    ask = {"serial": 0, "choice": "ask-8"}
    assert page.answer(ask).keys() == {"serial", "table", "kept"}
    assert page.answer(ask) == {}


@pytest.mark.parametrize(("source", "value"), [("a = 2\na * 3", 6), ("1;", None), ("", None)])
def test_a_cell_gives_the_value_of_its_last_line(source, value):
    assert run_cell(source, "<cell>", {}) == value


def test_a_traceback_quotes_the_cells_own_line():
    with pytest.raises(ZeroDivisionError) as raised:
        run_cell("# a page break: \f\n1 / 0", "<cell>", {})
    assert traceback.extract_tb(raised.tb)[-1].line == "1 / 0"
