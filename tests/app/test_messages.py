"""The filter on what a page says to its kernel, in both of Jupyter's wire formats."""

import json
from random import Random

import pytest
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from gofish.hosts.app.access.messages import CONTROL, Filter
from gofish.screens.screen import LONGEST_TEXT


def as_text(kind, content, **header):
    header |= {"msg_id": "1", "msg_type": kind, "version": "5.2"}
    parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
    return json.dumps({"channel": "shell", **parts})


def as_bytes(kind, content, **header):
    channel, *parts = json.loads(as_text(kind, content, **header)).values()
    return serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], channel)


def to_widget(**data):
    return "comm_msg", {"comm_id": "table", "data": data}


@pytest.mark.parametrize("pack", [as_text, as_bytes])
@pytest.mark.parametrize(
    ("message", "allowed"),
    [
        (("kernel_info_request", {}), True),
        (("comm_open", {"comm_id": "c-1", "target_name": CONTROL}), True),
        (("comm_open", {"comm_id": "table", "target_name": CONTROL}), False),
        (to_widget(method="custom", content={"text": "\0" * LONGEST_TEXT}), True),
        (to_widget(method="update", state={"value": 3}, buffer_paths=[]), True),
        (to_widget(method="update", state={"value": 3, "_esm": "alert()"}), False),
        (to_widget(method="update", state={}, buffer_paths=[["_esm"]]), False),
        (to_widget(method="custom", content={"text": "x" * 200_000}), False),
        (("comm_open", {"comm_id": "c-1", "target_name": "jupyter.widget"}), False),
        (("comm_close", {"comm_id": "table"}), False),
        (("execute_request", {"code": "1"}), False),
        (("shutdown_request", {}), False),
    ],
)
def test_only_widget_messages_pass(pack, message, allowed):
    assert Filter().allows(pack(*message)) == allowed


def test_a_message_cannot_pick_another_shell():
    assert Filter().allows(as_text("kernel_info_request", {}, subshell_id=None))
    assert not Filter().allows(as_text("kernel_info_request", {}, subshell_id="x"))


def test_noise_is_refused_without_an_error():
    rng = Random(0)
    for noise in (rng.randbytes(size) for size in range(100)):
        for raw in (noise, noise.decode("latin-1"), b"\x06" + bytes(7) + noise):
            assert not Filter().allows(raw)
    for text in ("0", "null", "[]", "{}", '"a"', '{"header": 1}', "\ud800"):
        assert not Filter().allows(text)


def test_deep_nesting_is_refused_without_an_error():
    assert not Filter().allows("[" * 100_000)
