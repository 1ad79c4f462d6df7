"""Reading a file that somebody saved, and writing one so that it is whole or absent."""

import os
import secrets
from pathlib import Path


def read_text(path: Path) -> str:
    """A file's text, from whichever program saved it, with plain line endings."""
    return as_text(path.read_bytes())


def as_text(content: bytes) -> str:
    from ftfy import guess_bytes  # It is slow to load, and most who import this module never read.

    text, _encoding = guess_bytes(content)
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: bytes, *, overwrite: bool = False, mode: int = 0o666) -> bool:
    """Whether it was written. Without `overwrite`, whatever is at `path` stays as it is."""
    if not overwrite and os.path.lexists(path):
        return False
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        (os.replace if overwrite else _take_name)(draft, path)
    except FileExistsError:
        return False
    finally:
        draft.unlink(missing_ok=True)
    return True


def _take_name(draft: Path, path: Path) -> None:
    try:
        (os.rename if os.name == "nt" else os.link)(draft, path)  # Neither replaces a file.
    except (OSError, AttributeError):  # A stick, a share or a browser may have no hard links.
        path.touch(exist_ok=False)
        try:
            os.replace(draft, path)
        except BaseException:
            path.unlink()
            raise
