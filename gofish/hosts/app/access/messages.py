"""What a page may say to its kernel: read the widgets, and work them. Nothing else gets through.

Voilà already refuses to run code. It would still let a visitor make widgets, close them, or set
any of their traits.
"""

import json
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.escape import utf8

LONGEST = 128 * 1024  # bytes; room for 20,000 characters of any kind
CONTROL = "jupyter.widget.control"  # the comm over which a page fetches every widget's state
SETTABLE = {"value", "index", "selected_index"}  # what ipywidgets' own controls report
HEADER = {"msg_id", "msg_type", "session", "username", "date", "version", "subshell_id"}


class Filter:
    """Judges the messages of one connection."""

    def __init__(self) -> None:
        self._control: str | None = None

    def allows(self, raw: str | bytes) -> bool:
        if len(raw) > LONGEST:
            return False
        try:
            return self._allows(_parse(raw))
        except (ValueError, LookupError, TypeError, RecursionError):
            return False

    def _allows(self, message: Any) -> bool:
        match message:
            case {
                "channel": "shell" | "control",
                "header": {"msg_type": str(kind), "msg_id": str(), "version": str(version)},
                "parent_header": dict(),
                "metadata": dict(),
                "content": dict(content),
            } if version.startswith("5.") and not message.get("buffers"):
                header = message["header"]
                plain = header.keys() <= HEADER and header.get("subshell_id") is None
                return plain and self._allows_content(kind, content)
        return False

    def _allows_content(self, kind: str, content: dict[str, Any]) -> bool:
        match kind, content:
            case "kernel_info_request" | "comm_info_request", _:
                return True
            case "comm_open", {"comm_id": str(comm), "target_name": target} if target == CONTROL:
                if "-" not in comm:  # as in a widget's id, whose place this comm would take
                    return False
                self._control = comm
                return True
            case "comm_close", {"comm_id": str(comm)}:
                return comm == self._control
            case "comm_msg", {"comm_id": str(), "data": dict(data)}:
                return _is_widget_message(data)
        return False


def _is_widget_message(data: dict[str, Any]) -> bool:
    match data:
        case {"method": "request_state" | "request_states"} | {"method": "custom", "content": {}}:
            return True
        case {"method": "update", "state": dict(state)}:
            return state.keys() <= SETTABLE and not data.get("buffer_paths")
    return False


def news_in(raw: str | bytes) -> str | None:
    """Of a kernel's message: "idle" if it ends an answer, or "execute_input" if it holds code."""
    if b'"idle"' in utf8(raw) or b'"execute_input"' in utf8(raw):  # The rest go unparsed.
        with suppress(ValueError):
            message = _parse(raw)
            return str(message["content"].get("execution_state", message["header"]["msg_type"]))
    return None


def _parse(raw: str | bytes) -> Any:
    if isinstance(raw, str):
        return json.loads(raw)
    if int.from_bytes(raw[:8], "little") != 6:  # offsets: a channel, four parts, and no buffers
        raise ValueError("not a plain message")
    channel, parts = deserialize_msg_from_ws_v1(raw)
    names = ("header", "parent_header", "metadata", "content")
    return {"channel": channel, **dict(zip(names, map(json.loads, parts), strict=True))}
