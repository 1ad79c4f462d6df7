"""Refusing an entry's writes outside its own folder, its sockets and its new processes.

An audit hook hears only what Python itself does. It stops accidents and pranks, and no expert.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from gofish.tournaments.entries.limits import MOST_DEPTH

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_GENERIC_WRITE = 0x40000000  # Windows's
_FIRST, _SECOND, _BOTH = slice(1), slice(1, 2), slice(2)
# Each event that changes files, and which of its arguments name them.
_CHANGES = {
    **dict.fromkeys(["os.chflags", "os.chmod", "os.chown", "os.utime", "os.truncate"], _FIRST),
    **dict.fromkeys(["os.mkdir", "os.remove", "os.rmdir", "shutil.rmtree"], _FIRST),
    **dict.fromkeys(["os.setxattr", "os.removexattr", "sqlite3.connect"], _FIRST),
    **dict.fromkeys(["os.link", "os.rename", "os.symlink", "_winapi.CreateJunction"], _BOTH),
    "_winapi.CopyFile2": _SECOND,
}
_NETWORK, _PROGRAMS = "use the network", "start or stop a program"
_REFUSED = {
    **dict.fromkeys(["socket.__new__", "socket.getaddrinfo", "socket.getnameinfo"], _NETWORK),
    **dict.fromkeys(["socket.gethostbyname", "socket.gethostbyaddr"], _NETWORK),
    **dict.fromkeys(["os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"], _PROGRAMS),
    **dict.fromkeys(["os.system", "os.startfile", "os.kill", "os.killpg"], _PROGRAMS),
    **dict.fromkeys(["subprocess.Popen", "webbrowser.open", "_winapi.CreateProcess"], _PROGRAMS),
    "_winapi.TerminateProcess": _PROGRAMS,
    **{
        f"winreg.{change}": "change the registry"
        for change in ("CreateKey", "DeleteKey", "DeleteValue", "SetValue")
    },
}


def confine(folder: Path) -> None:
    """For the rest of this process. Each refusal is a `PermissionError`, which libraries expect."""
    own, nowhere = folder.resolve(), Path(os.path.realpath(os.devnull))

    def check(name: Any) -> None:
        if isinstance(name, int) or name == ":memory:":  # An open file has been checked.
            return
        path = Path(os.path.realpath(os.fsdecode(name).removeprefix("file:")))
        is_own = path.is_relative_to(own) and len(path.parts) <= len(own.parts) + 2 * MOST_DEPTH
        if not is_own and path != nowhere:
            _refuse(f"change {os.fsdecode(name)}, which is outside its own folder")

    def hear(event: str, given: tuple[Any, ...]) -> None:
        if event == "open":
            name, mode, flags = given
            # Through an open folder, files can be changed by names that say nothing of where.
            if flags & _WRITING or (mode is None and os.path.isdir(name)):
                check(name)
        elif event in _CHANGES:
            for name in given[_CHANGES[event]]:
                check(name)
        elif event in _REFUSED:
            _refuse(_REFUSED[event])
        elif event == "_winapi.CreateFile" and given[1] & _GENERIC_WRITE:
            check(given[0])

    with suppress(ImportError):  # multiprocessing starts programs through this, with no event.
        vars(__import__("_posixsubprocess"))["fork_exec"] = lambda *_: _refuse(_PROGRAMS)
    sys.addaudithook(hear)


def _refuse(what: str) -> NoReturn:
    raise PermissionError(f"an entry may not {what}.")
