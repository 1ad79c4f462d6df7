"""The join code, its throttle, and what the teacher is told."""

import asyncio
import threading

import pytest

from gofish.cli import app
from gofish.cli.check import pupils_held
from gofish.hosts.app.access.join_code import Throttle, is_code
from gofish.hosts.app.hosting import Hosting
from gofish.hosts.app.sharing import Sharing
from gofish.rooms.codes import new_code


def test_codes_differ_and_have_no_look_alikes_or_vowels():
    codes = {new_code(6) for _ in range(100)}
    assert len(codes) >= 99
    assert not set("".join(codes)) & set("aeiouy01l5s8b2z")


@pytest.mark.parametrize("typed", ["k7mfp3", " K7M FP3\n", "k7m-fp3."])
def test_a_code_can_be_typed_loosely(typed):
    assert is_code(typed, "k7mfp3")


@pytest.mark.parametrize("typed", ["", "k7mfp", "k7mfp33", "k7mfpé", "🐟"])
def test_anything_else_is_wrong(typed):
    assert not is_code(typed, "k7mfp3")


def test_guessing_flat_out_gets_about_one_answer_a_second():
    time = 0
    throttle = Throttle(lambda: time)
    answered = 0
    for tick in range(60_000):
        time = tick / 100
        answered += throttle.wait("guesser", right=False) is not None
    assert 600 <= answered <= 640
    assert throttle.wait("another address", right=True) == 0


def test_a_class_behind_one_address_is_not_shut_out_by_its_typing():
    throttle = Throttle(lambda: 0)
    waits = [throttle.wait("school", right) for right in [False, True] * 30]
    assert waits[:10] == [0] * 10
    assert None not in waits


def test_the_teacher_hears_of_the_first_device_or_what_to_try(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("GOFISH_DATA", str(tmp_path))
    sharing = Sharing(["http://192.0.2.1:8866/"], "")
    sharing.announce()
    assert f"http://192.0.2.1:8866/{sharing.classroom.code}\n" in capsys.readouterr().out
    sharing.joined("127.0.0.1")
    sharing.advise()
    said = capsys.readouterr().out
    assert "firewall" in said
    assert "first device" not in said
    for device in ("192.0.2.7", "192.0.2.8"):
        sharing.joined(device)
    sharing.advise()
    assert (
        capsys.readouterr().out == "The first device has joined, so the network lets pupils in.\n"
    )


def test_the_scarcer_of_memory_and_processor_sets_the_class_size():
    assert pupils_held(10**9, 8, page_bytes=70e6, page_seconds=0.1) == 10
    assert pupils_held(10**11, 2, page_bytes=70e6, page_seconds=2) == 20


@pytest.mark.parametrize("opens", [True, False])
async def test_the_key_is_printed_only_if_no_browser_opens(opens, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("GOFISH_DATA", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", lambda _address: opens)
    sharing, before = Sharing(["http://192.0.2.1:8866/"], ""), set(threading.enumerate())
    app._announce(Hosting(tmp_path, "127.0.0.1", 8866, "/", 1, sharing=sharing), True)
    for thread in set(threading.enumerate()) - before:
        await asyncio.to_thread(thread.join)
    assert (sharing.key in capsys.readouterr().out) != opens
