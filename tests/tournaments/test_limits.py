"""What an entry may use: time, memory, files and programs."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest
from tournaments.racing import DEF, PLAIN, problems, race, save

from gofish import tournament
from gofish.cli.main import main
from gofish.tournaments import progress
from gofish.tournaments.entries import copies, process
from gofish.tournaments.entries.limits import TICK, Allowance

ASK = "\n    return rng.choice(view.legal_asks())\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals or a shell")


@pytest.mark.parametrize(
    ("share", "seconds", "why"),
    [(0.05, 40, ""), (1, 2.9, ""), (1, 3.5, "took over 3 s"), (0, 14, ""), (0, 16, "asleep")],
)
def test_an_entry_is_charged_processor_time_and_not_for_a_busy_computer(share, seconds, why):
    allowance = Allowance(3, "ask")
    for tick in range(int(seconds / TICK)):
        said = allowance.tick(round(7 + share * tick * TICK, 2))
    assert why in said if why else not said


def test_a_long_ask_counts_though_it_ends_and_a_short_sleep_does_not(tmp_path):
    once = "import time\nfirst = [1]\n" + DEF + "if first and first.pop():\n        "
    thinks = "end = time.process_time() + 0.12\n        while time.process_time() < end: pass"
    save(tmp_path / "class", {
        "thinks.py": once + thinks + ASK,
        "naps.py": once + "time.sleep(0.15)" + ASK,
        "sleeps.py": once + "time.sleep(999)" + ASK,
    })  # fmt: skip
    found = problems("class", "--seconds=0.1")
    assert found.keys() == {"thinks", "sleeps"}
    assert "took over 0.1 s to ask" in found["thinks"]
    assert "waited for over 0.5 s" in found["sleeps"]


def test_a_slow_player_is_named_in_the_bar_and_the_results(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(progress, "NOTICED", 0.05)
    code = "import time\n" + DEF + "time.sleep(0.012)" + ASK
    save(tmp_path, {"ada.py": code})
    race("ada.py", "random", "--games=2")
    out, bar = capfd.readouterr()
    assert "slowed by ada" in bar
    assert "ada slowed the race, taking 0." in out

    exec(code, names := {})
    assert list(tournament([names["my_player"], "expert"], 2).slow) == ["my_player"]
    assert "slowed by my_player" in capfd.readouterr().err


def test_one_slow_ask_among_many_is_not_a_slow_player():
    told, slow = [], {}
    timer = progress.Pace(slow, lambda: told.append(dict(slow)))
    for seconds in [2, *[0] * 300]:
        timer.add("ada", seconds)
    assert (told, slow) == ([{"ada": 2}], {})


@posix_only
def test_limits_hold_behind_a_launcher(tmp_path, monkeypatch):
    save(tmp_path, {
        "launcher": f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n',
        "class/big.py": "import time\nkept = b'x' * 200_000_000\ntime.sleep(5)\n" + PLAIN,
        "class/loops.py": DEF + "while True: pass",
    })  # fmt: skip
    (tmp_path / "launcher").chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "launcher"))
    monkeypatch.setattr(process, "MOST_GIGABYTES", 0.1)
    found = problems("class", "--seconds=0.3")
    assert "used over 0.1 GB" in found["big"]
    assert "took over 0.3 s" in found["loops"]


REFUSED = [
    "open(MARKS, 'w')",
    "open(MARKS, 'r+b')",
    "open('../beside', 'x')",
    "os.open(MARKS, os.O_WRONLY)",
    "os.remove('marks', dir_fd=os.open(KEPT, os.O_RDONLY))",
    "pathlib.Path(MARKS).unlink()",
    "os.rename(MARKS, 'mine')",
    "os.replace(__file__, MARKS)",
    "os.link(MARKS, 'mine')",
    "os.symlink(KEPT, 'mine')",
    "os.truncate(MARKS, 0)",
    "os.chmod(MARKS, 0)",
    "os.mkdir(KEPT + '/new')",
    "shutil.rmtree(KEPT)",
    "shutil.copy2(__file__, MARKS)",
    "sqlite3.connect(KEPT + '/new')",
    "socket.socket()",
    "os.system('exit')",
    "subprocess.run([sys.executable, '-V'])",
    "multiprocessing.Process().start()",
    "multiprocessing.get_context('spawn').Process().start()",
    "os.kill(os.getpid(), 0)",
]
ALLOWED = [
    "open(MARKS).read()",
    "open('notes.txt', 'w').write('x')",
    "open(os.devnull, 'w')",
    "os.makedirs(os.path.expanduser('~/.cache/mine'))",
    "shutil.rmtree(os.path.expanduser('~/.cache'))",
    "tempfile.TemporaryFile().close()",
    "tempfile.TemporaryDirectory().cleanup()",
    "sqlite3.connect('mine.db'), sqlite3.connect(':memory:')",
]


def test_an_entry_can_change_only_its_own_folder(tmp_path):
    tries = f"""
import multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile
KEPT = {str(tmp_path / "kept")!r}
MARKS = KEPT + '/marks'
for line in {REFUSED!r}:
    try:
        exec(line)
    except PermissionError as error:
        assert "an entry may not" in str(error), line
    else:
        raise AssertionError(line)
for line in {ALLOWED!r}:
    exec(line)
assert pathlib.Path.cwd() in pathlib.Path.home().parents
"""
    save(tmp_path, {"kept/marks": "A+", "class/ada.py": tries + PLAIN})
    assert problems("class") == {}
    assert [path.read_text() for path in (tmp_path / "kept").iterdir()] == ["A+"]


def test_a_shared_folder_is_not_copied_for_everyone(tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "SPARE_BYTES", 10)
    big = "#" * 11
    files = {
        "ada.py": "import helper\nopen('book.txt'), open(f'weights{n}.json')\n" + PLAIN,
        "helper.py": "os.listdir('data')",
        **dict.fromkeys(["book.txt", "weights2.json", "data/1.csv", "player.pdf"], big),
        **{"small.txt": "1", "bo.py": "", "cy/cy.py": "", "cy/own.txt": "", "cy/own.pdf": big},
    }
    save(tmp_path, files)

    def given(entry, folder):
        others = {tmp_path / name for name in ("ada.py", "bo.py", "cy/cy.py") if name != entry}
        found = copies.files_for(tmp_path / entry, tmp_path / folder, others)
        return {path.name for path in found} - {Path(entry).name}

    assert given("ada.py", "") == {"helper.py", "book.txt", "weights2.json", "1.csv", "small.txt"}
    assert given("bo.py", "") == {"small.txt"}
    assert given("cy/cy.py", "cy") == {"own.txt", "own.pdf"}


def test_a_file_that_is_not_copied_is_named(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(copies, "MOST_MEGABYTES", 0.001)
    save(tmp_path, {"ada/ada.py": PLAIN, "ada/weights.bin": bytes(1001)})
    assert problems("ada") == {}
    assert "About ada:\nweights.bin is too big" in capfd.readouterr().out


def test_no_temporary_folder_is_explained(tmp_path, monkeypatch, capfd):
    with monkeypatch.context() as patch:  # pytest needs one too
        patch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
        assert main(["tournament", "memory", "random"]) == 1
    assert "needs a temporary folder" in capfd.readouterr().err


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_closing_the_terminal_leaves_nothing_behind(tmp_path, name):
    save(tmp_path, {"ada.py": "open('begun', 'w').close()\n9 ** 9 ** 9"})  # No thread can run.
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-m", "gofish", "tournament", "ada.py", "memory", "--seconds=99"]
    with subprocess.Popen(
        command,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # as nohup would not
    ) as referee:
        while not any(scratch.glob("*/*/*/begun")) and referee.poll() is None:
            time.sleep(0.05)
        family = psutil.Process(referee.pid).children()
        referee.send_signal(getattr(signal, name))

    def running():
        return [
            one
            for one in psutil.process_iter(["status"])
            if one in family and one.info["status"] != psutil.STATUS_ZOMBIE
        ]

    deadline = time.monotonic() + 30
    while running() and time.monotonic() < deadline:
        time.sleep(0.05)
    for one in (left := running()):
        one.kill()
    assert (len(family), left, [*scratch.iterdir()]) == (2, [], [])
