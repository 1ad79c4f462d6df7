"""A notebook races the player that its cells make."""

import json
from pathlib import Path

import pytest
from tournaments.racing import DEF, PLAIN, notebook, problems, rates, save

from gofish.cli.magics import as_python
from gofish.hosts.site.learner import LearnersPage
from gofish.pages.notebooks import course_folder
from gofish.tournaments.entries.inert import NotRun, NotRunError
from gofish.tournaments.entries.source import Cell, cells_of

PLAYER = DEF + "assert weights == {'7': 1}\n    return rng.choice(view.legal_asks())"
LEARN = "weights = {}\ndef learn(w): w['7'] = 1"
CARELESS = DEF + "return random.choice(view.legal_asks())"
RACE = "from gofish import tournament\nrace = tournament(['random', 'memory'], games=10**9)\n"


def notebooks(folder, **entries):
    save(folder / "class", {f"{name}.ipynb": notebook(*cells) for name, cells in entries.items()})


def test_every_cell_has_its_effect(tmp_path, capfd):
    notebooks(
        tmp_path,
        called=[LEARN, "learn(weights)", PLAYER],
        alias=[LEARN, PLAYER, "same = weights\nsame['7'] = 1"],
        main=[LEARN, "if __name__ == '__main__':\n    learn(weights)", PLAYER],
        timed=[LEARN, "%%time\n!ls\nlearn(weights)", PLAYER.replace("my_player", "ada")],
        written=["%%writefile w.py\nweights = {'7': 1}", "%run w.py", "import w", PLAYER],
    )
    assert problems("class") == {}
    assert "skipped" not in capfd.readouterr().out


def test_ipythons_lines_spoil_nothing_and_no_shell_is_run(tmp_path, capfd):
    shell = f"echo x > {tmp_path / 'ran'}"
    lines = [f"if True:\n    !{shell}", "random.choice?", f"files = !{shell}", f"%sx {shell}"]
    notebooks(
        tmp_path,
        **{f"p{n}": [f"{line}\nimport random", CARELESS] for n, line in enumerate(lines)},
        bash=[f"%%bash\n{shell}", "%matplotlib inline\n" + PLAIN],
    )
    save(tmp_path / "class", {"colab.py": f"!{shell}\n{PLAIN}"})
    assert problems("class") == {}
    assert "skipped" not in capfd.readouterr().out
    assert not (tmp_path / "ran").exists()


def test_a_bad_cell_is_skipped_and_reported(tmp_path, capfd):
    bad = [
        "1 / 0",
        "not Python (",
        "input()",
        f"open({str(tmp_path / 'marks')!r}, 'w')",
        "weights.clear()\nwhile True:\n    try: input()\n    except BaseException: pass",
        "import os; os._exit(1)",
        PLAIN.replace(":", ""),
    ]
    notebooks(tmp_path, ada=[LEARN, "learn(weights); print('noise')", *bad, PLAYER])
    assert problems("class", "--seconds=0.1") == {}
    out = capfd.readouterr().out
    for words in [
        "The rest of cell 3 was skipped: ZeroDivisionError: division by zero\nLine 1:\n    1 / 0",
        "cell 4 was skipped: '(' was never closed",
        "cell 5 was skipped: EOFError",
        "cell 6 was skipped: PermissionError",
        "Cell 7 was skipped: ada took over 0.4 s",
        "Cell 8 was skipped: ada made Python quit",
        "cell 9 was skipped: expected ':'",
    ]:
        assert out.count(words) == 1
    assert "noise" not in out


def test_no_other_player_races_in_place_of_the_pupils_own(tmp_path):
    notebooks(
        tmp_path,
        typo=[PLAIN, PLAIN.replace(":", "")],
        endless=[PLAIN, "while True: pass\n" + PLAIN],
        chosen=[PLAIN, RACE, "if race['random'].rate > 0.5:\n    my_player = 'memory'"],
        none=[RACE],
        hopeless=[*["import os; os._exit(1)"] * 4, PLAIN],
    )
    save(tmp_path / "class", {"list.ipynb": "[1]", "cut.ipynb": notebook(PLAIN)[:-9]})
    found = problems("class", "--seconds=0.1")
    assert "Cell 2 of typo.ipynb could not be run: expected ':' Line 1" in found["typo"]
    assert "took over 0.4 s to load" in found["endless"]
    assert "needs a race" in found["chosen"]
    assert "has no player in it" in found["none"]
    assert "made Python quit" in found["hopeless"]
    assert "is not a notebook" in found["list"]
    assert "line 1 column" in found["cut"]


def test_our_races_tables_and_checks_are_not_run(tmp_path, capfd):
    shown = "print(race, f\"{race['random'].rate:.1%}\")\ndisplay(race)\n"
    checks = "from gofish.course import *\ncheck('can_ask', exit)\nplay(opponent=exit).ask(7)\n"
    notebooks(tmp_path, ada=[RACE + shown, checks + PLAIN])
    save(tmp_path / "class", {"bo.py": PLAIN + RACE + shown})
    assert problems("class") == {}
    assert "skipped" not in capfd.readouterr().out


@pytest.mark.parametrize("use", ["bool(x)", "x == 1", "max(x, 1)", "[*x]", "1 - x", "round(x)"])
def test_nothing_is_decided_by_what_was_not_run(use):
    with pytest.raises(NotRunError):
        eval(use, {"x": NotRun()()["ada"].rate})


def test_the_lesson_its_recipe_and_its_download_are_one_player(tmp_path, capfd):
    lesson = (course_folder() / "more" / "your-own-player.ipynb").read_text(encoding="utf-8")
    cells = cells_of(Path("lesson.ipynb"), lesson)
    recipe = "\n".join(code for _, code in cells if code.startswith("# Part"))
    script = LearnersPage(print).script(json.dumps(cells))
    save(tmp_path, {"1/ada.ipynb": lesson, "2/ada.py": recipe, "3/ada.py": script})
    one, two, three = (rates(folder, "random", "--games=40") for folder in "123")
    assert one == two == three
    assert float(one["ada"]) > 0.5
    assert "skipped" not in capfd.readouterr().out


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("a\n# %% two\nb(", [Cell(1, "a\n"), Cell(2, "\n# %% two\nb(")]),
        ("# In[1]:\na\n# In[ ]:\nb", [Cell(1, "# In[1]:\na\n"), Cell(2, "\n\n# In[ ]:\nb")]),
        ("def f():\n    a\n# %%\n    b", None),
        ("'''\n# %%\n'''", None),
    ],
)
def test_a_script_is_divided_at_its_marks(text, cells):
    assert cells_of(Path("ada.py"), text) == (cells or [Cell(0, text)])


@pytest.mark.parametrize(
    ("typed", "python"),
    [
        ("\n\n%time a = f()\nb = %time g()", "\n\na = f()\nb = g()\n"),
        ("%%capture out\nimport a", "\nimport a\n"),
        ("a = '''\n>>> b\n!c\n'''", "a = '''\n>>> b\n!c\n'''"),
    ],
)
def test_python_keeps_its_meaning_and_its_line_numbers(typed, python):
    assert as_python(typed) == python
