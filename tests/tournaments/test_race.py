"""`gofish tournament`, with the files that a class hands in."""

import re
import signal
import subprocess
import sys
from functools import partial
from random import Random

import psutil
import pytest
import resvg_py
from PIL import Image, ImageColor
from pypdf import PdfReader
from resvg_py import svg_to_bytes

from gofish import deal, tournament
from gofish.cli.main import main
from gofish.files import read_text
from gofish.players.faults import PlayerError
from gofish.render.charts.results import LEADER
from gofish.tournaments.entries.loading import Loader
from gofish.tournaments.entries.source import cells_of

GOOD = "def my_player(view, rng):\n    return view.legal_asks()[0]  # Zoë’s\n"
TOP = "import os\ndef my_player(view, rng):\n    "


def player_in(file):
    loader = Loader(file)
    assert not any(map(loader.run, cells_of(file, read_text(file))))
    return loader.player()


def write(folder, **files):
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")


def race(*words):
    return main(["tournament", *map(str, words)])


def test_no_bad_entry_spoils_the_race(tmp_path, capfd):
    write(
        tmp_path,
        ada="print('hello')\n" + GOOD,
        asks="name = input('Who are you? ')",
        dies=TOP + "os._exit(1)",
        loops=TOP + "while True: pass",
        never_loads="while True: pass",
        typo="def my_player(view, rng)\n    return 7",
        wrong=TOP + "return 'elevens'",
    )
    (tmp_path / "bo.py.txt").write_text(GOOD, encoding="utf-8")
    assert race(tmp_path, "memory", "--games=20", "--seconds=0.15") == 0
    out = capfd.readouterr().out
    assert out.endswith(
        f"{tournament({'ada': player_in(tmp_path / 'ada.py'), 'memory': 'memory'}, 20)}\n"
    )
    for words in [
        "bo.py.txt is not a .py file",
        "ada printed this first:\nhello",
        "can't use input()",
        "dies made Python quit.\nThis was ask",
        "Line 3 of loops.py, in my_player:\n    while True: pass\nThis was ask",
        "never_loads took over 0.6 s to load",
        "expected ':'\nLine 1 of typo.py:\n    def my_player(view, rng)",
        "Line 3 of wrong.py, in my_player:\n    return 'elevens'",
    ]:
        assert words in out


def test_a_png_and_a_pdf_hold_the_same_lettered_chart(tmp_path):
    for name in ("race.png", "race.PDF"):
        assert race("memory", "random", "--games=4", f"--chart={tmp_path / name}") == 0
    [page] = PdfReader(tmp_path / "race.PDF").pages
    assert page.mediabox.width == 7.5 * 72
    for picture in (Image.open(tmp_path / "race.png"), page.images[0].image):
        chart = picture.convert("RGB").resize((720, 152))
        assert chart.getpixel((28, 33)) == pytest.approx(ImageColor.getrgb(LEADER), abs=4)
        darkest, _ = chart.crop((24, 10, 100, 28)).convert("L").getextrema()
        assert darkest < 100  # the leader's name


def test_a_computer_with_no_font_says_so_before_the_race(tmp_path, capfd, monkeypatch):
    monkeypatch.setattr(resvg_py, "svg_to_bytes", partial(svg_to_bytes, skip_system_fonts=True))
    assert race("memory", "random", "--games=2", f"--chart={tmp_path / 'race.png'}") == 2
    assert "needs a font" in capfd.readouterr().err
    assert race("memory", "random", "--games=2", f"--chart={tmp_path / 'race.svg'}") == 0


def test_house_rules_seats_and_a_chart(tmp_path, capfd):
    chart = tmp_path / "race.svg"
    options = ["--games=4", "--seats=2", "--rules=traditional, book_size=2", f"--chart={chart}"]
    assert race("alan", "betty", "Betty", *options) == 0
    assert "4 games at a table of 2" in capfd.readouterr().out
    assert "Betty 2" in chart.read_text(encoding="utf-8")


def test_a_file_that_cannot_be_saved_loses_nothing_else(tmp_path, monkeypatch, capfd):
    def locked(path, content, overwrite):
        if path.suffix == ".csv":
            raise PermissionError(13, "It is open in Excel")
        path.write_bytes(content)

    monkeypatch.setattr("gofish.cli.tournament.write_whole", locked)
    assert race("memory", "random", "--games=2", "--csv=race.csv", "--chart=race.svg") == 1
    out, err = capfd.readouterr()
    assert "95% interval" in out
    assert "race.csv could not be saved: It is open in Excel." in err
    assert (tmp_path / "race.svg").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_ctrl_c_prints_the_results_so_far_and_leaves_nothing_running(tmp_path):
    write(tmp_path, ada=GOOD)
    # The bar is redrawn at once only for a terminal.
    program = "import sys; sys.stderr.isatty = lambda: True; import gofish.__main__"
    command = [sys.executable, "-c", program, "tournament", tmp_path, "memory", "--games=999999"]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, preexec_fn=listen, **pipes) as process:
        try:
            bar = b""
            while not re.search(rb" [1-9][\d,]*/999,999", bar) and process.poll() is None:
                bar += process.stderr.read1()
            family = psutil.Process(process.pid).children()
            process.send_signal(signal.SIGINT)
            out = process.communicate(timeout=30)[0].decode()
        finally:
            process.kill()
    assert process.returncode == 130
    assert "95% interval" in out
    assert "results so far" in out
    assert family
    left = psutil.wait_procs(family, timeout=0.5)[1]
    assert all(member.status() == psutil.STATUS_ZOMBIE for member in left)


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("memory", "two players or more"),
        ("memory nobody.py", '"nobody.py" is not a .py file'),
        ("memory random --games=0", "games must be"),
        ("memory random --seconds=0", "more than 0"),
        ("memory random --rules=jokers", '"jokers" is not a rule'),
        ("memory random --rules=book_size=3", "4, or 2 for pairs"),
        ("memory random --chart=race.doc", "must end in .png"),
        ("memory random --csv=marks.xlsx", "writes text"),
        ("memory random --csv=nowhere/race.csv", "can't be saved"),
        ("memory random --chart=nowhere/race.svg", "can't be saved"),
    ],
)
def test_bad_options_are_explained(words, hint, capfd):
    assert race(*words.split()) == 2
    assert hint in capfd.readouterr().err


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_however_they_were_saved(tmp_path, encoding, newline):
    (tmp_path / "ada.py").write_text(GOOD, encoding=encoding, newline=newline)
    assert player_in(tmp_path / "ada.py")(deal(seed=42).view("You"), Random()).rank == "4"


def test_half_a_letter_of_utf_16_spoils_only_its_own_entry(tmp_path, capfd):
    (tmp_path / "ada.py").write_bytes(GOOD.encode("utf-16")[:-1])
    assert race(tmp_path / "ada.py", "memory", "random", "--games=2") == 0
    assert "ada was left out.\nIt could not be read" in capfd.readouterr().out


def test_code_pasted_from_a_web_page_runs(tmp_path):
    write(tmp_path, ada=GOOD.replace(" ", "\N{NO-BREAK SPACE}"))
    assert player_in(tmp_path / "ada.py").__name__ == "my_player"


def test_which_function_is_the_player(tmp_path):
    one, helper = GOOD.replace("my_player", "one"), "def helper(view, rank): ...\n"
    two = one + one.replace("one", "two")
    write(tmp_path, helped=helper + one, named=GOOD + two, unclear=two, empty="")
    assert player_in(tmp_path / "helped.py").__name__ == "one"
    assert player_in(tmp_path / "named.py").__name__ == "my_player"
    with pytest.raises(PlayerError, match="more than one player: one and two"):
        player_in(tmp_path / "unclear.py")
    with pytest.raises(PlayerError, match="has no player"):
        player_in(tmp_path / "empty.py")
