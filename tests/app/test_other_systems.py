"""The limits of Windows and macOS, simulated."""

import errno
import io
import logging
import re
import socket
import sys
import threading
from contextlib import ExitStack

import pytest
import segno
from app.socket_limits import LIKE_WINDOWS, allow_many_sockets
from app.stopping import assert_ctrl_c_leaves_nothing
from browser.harness import free_port, running

from gofish.cli.main import main
from gofish.cli.options import is_free
from gofish.hosts.app import sharing
from gofish.hosts.app.client import Browser
from gofish.hosts.app.terminal import MOST_WAITING, never_waiting

PLAY = "voila/render/07-play.ipynb"


async def test_spawned_kernels_play_past_the_socket_limits_of_windows_and_stop(course, tmp_path):
    allow_many_sockets()
    deep = tmp_path / ("deep" * 20)  # too deep for Unix sockets, so kernels use TCP
    deep.mkdir()
    env = LIKE_WINDOWS | {"TMPDIR": str(deep), "GOFISH_NO_FORK": "1"}
    with running("app", "--notebooks", course, env=env) as app, ExitStack() as idle:
        tabs = [await Browser(f"{app.url}/").open(PLAY)]
        for _ in range(600):  # as the browsers of a hundred pupils keep open
            idle.enter_context(socket.create_connection(("127.0.0.1", app.port)))
        tabs.append(await Browser(f"{app.url}/").open(PLAY))
        for tab in tabs:
            before = tab.state(tab.game)
            assert await tab.choose(tab.game, tab.moves(tab.game)[0]) != before
        assert app.output().endswith("Press Ctrl-C to stop.\n")
        if sys.platform != "win32":  # which has no such signal to send
            assert_ctrl_c_leaves_nothing(app, deep)


@pytest.mark.parametrize(
    ("held", "options"),
    [("127.0.0.1", ["--share"]), ("192.0.2.1", ["--share"]), ("0.0.0.0", [])],
)
def test_a_port_that_is_held_at_another_address_is_in_use(monkeypatch, capsys, held, options):
    def bind(_, address):
        if address[0] == held:  # Only the very same address clashes.
            raise OSError(errno.EADDRINUSE, "in use")

    port = free_port()
    monkeypatch.setattr(socket.socket, "bind", bind)
    monkeypatch.setattr(socket.socket, "listen", lambda *_: None)
    monkeypatch.setattr("gofish.cli.app.own_addresses", lambda: [("Wi-Fi", "192.0.2.1")])
    monkeypatch.setattr(
        "gofish.hosts.app.server.serve", lambda *_: pytest.fail("a second copy started")
    )
    assert main(["app", f"--port={port}", *options]) == 1
    assert "already in use" in capsys.readouterr().err
    assert is_free(port) == (held == "192.0.2.1")


@pytest.mark.parametrize(
    "real",
    [
        ("Wi-Fi", "192.168.86.20"),
        ("WLAN 2", "198.51.100.9"),
        ("Ethernet", "192.168.86.20"),
        ("en0", "192.168.86.20"),
        ("wlp2s0", "192.168.86.20"),
    ],
)
def test_the_classroom_network_comes_before_virtual_ones(real):
    others = {
        "Ethernet 2": "192.168.56.1",
        "NordLynx": "10.5.0.2",
        "OpenVPN TAP-Windows6": "10.8.0.6",
        "vEthernet (WSL)": "172.20.16.1",
        "VMware Network Adapter VMnet8": "192.168.10.1",
        "Local Area Connection* 2": "192.168.137.1",
        "Wi-Fi 3": "169.254.3.3",
        "utun3": "10.8.0.2",
        "docker0": "172.17.0.1",
    }
    ranked = sharing.likeliest_first([*others.items(), ("lo", "127.0.0.1"), real])
    assert ranked[0] == real[1]
    assert set(ranked[1:]) == set(others.values())


@pytest.fixture(autouse=True)
def no_saved_classes(monkeypatch, tmp_path):
    monkeypatch.setenv("GOFISH_DATA", str(tmp_path))


def test_printing_and_logging_go_on_while_the_console_is_held(monkeypatch):
    released = threading.Event()

    class Console(io.StringIO):
        def write(self, text):
            assert threading.current_thread() is not caller
            released.wait()
            return super().write(text)

    caller, out, errors = threading.current_thread(), Console(), Console()
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", errors)
    with never_waiting():
        try:
            logging.Logger("alone").error("a fault")
            for number in range(5 * MOST_WAITING):
                print(number)
        finally:
            released.set()
    assert errors.getvalue() == "a fault\n"
    assert out.getvalue().startswith("0\n1\n2\n")
    assert out.getvalue().count("\n") < MOST_WAITING


def test_a_stream_that_cannot_take_the_square_still_gets_the_code(monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    shared = sharing.Sharing(["http://192.0.2.1:8866/"], "")
    with never_waiting():
        shared.announce()
    assert f"The join code is {shared.classroom.code}.".encode() in stream.buffer.getvalue()


def test_the_square_brings_its_own_black_and_white(monkeypatch, capsys):
    monkeypatch.setattr(sharing, "takes_colours", lambda: True)
    shared = sharing.Sharing(["http://192.0.2.1:8866/"], "")
    shared.announce()
    lines = re.findall("\033\\[38;5;231;48;5;16m(.*)\033\\[0m", capsys.readouterr().out)
    dark = [[c not in white for c in line] for line in lines for white in ("█▀", "█▄")]
    qr = segno.make(shared.classroom.links[0], micro=False, error="m")
    assert dark[:-1] == [list(map(bool, row)) for row in qr.matrix_iter()]
