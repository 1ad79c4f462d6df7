"""A race's temporary folder and processes, which are cleared away however the race ends.

A closed terminal or a killed referee runs no more of our code, so a process of its own does that.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil


def start_python(module: str, environment: Mapping[str, str]) -> "subprocess.Popen[bytes]":
    """Run a module's `main()` with two pipes, out of reach of the terminal and its Ctrl-C."""
    ours = str(Path(__file__).parents[3])
    path = [one for one in map(os.path.abspath, sys.path) if one != os.getcwd() or one == ours]
    program = f"import sys; sys.path[:] = {[*path, ours]!a}; from {module} import main; main()"
    return subprocess.Popen(
        [sys.executable, "-P", "-B", "-c", program],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _allow_more_pipes() -> None:
    """A Mac starts with 256 open files, which is too few for a year group's entries."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, 4096), most))


class Scratch:
    """Its `folder` lasts until the end of the `with`."""

    def __enter__(self) -> "Scratch":
        _allow_more_pipes()
        self._cleaner = start_python(__name__, os.environ)
        try:
            self.folder = Path(tempfile.mkdtemp(prefix="gofish-")).resolve()
        except OSError:
            self._cleaner.communicate()
            raise
        self._tell(os.fsencode(self.folder))
        return self

    def __exit__(self, *_: object) -> None:
        self._cleaner.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)  # in case the cleaner has been killed

    def adopt(self, pid: int) -> None:
        """This process must not outlive the race."""
        self._tell(b"%d" % pid)

    def _tell(self, line: bytes) -> None:
        assert self._cleaner.stdin
        with suppress(OSError):
            os.write(self._cleaner.stdin.fileno(), line + b"\n")


def main() -> None:
    """Read a folder and then process ids. When the pipe closes, remove them all."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # Logging out sends this to every process.
    folder, processes = sys.stdin.buffer.readline().removesuffix(b"\n"), []
    for line in sys.stdin.buffer:
        with suppress(psutil.Error):
            processes.append(psutil.Process(int(line)))
    for process in processes:
        with suppress(psutil.Error):
            process.kill()  # psutil spares a newer process that has the same id
    psutil.wait_procs(processes, timeout=0.2)  # Windows can't remove a folder that is in use.
    if folder:
        shutil.rmtree(os.fsdecode(folder), ignore_errors=True)
