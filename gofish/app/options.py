"""What the subcommands share in reading their arguments."""

import argparse
import socket
from contextlib import suppress


class Refusal(Exception):
    """A command can't go on. The message says why, and what to do."""


def port_number(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port; choose one from 1024 to 65535")
    return int(text)


def is_free(port: int) -> bool:
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False
