"""Keeps the board's copy of the course current. Reading it runs the cells, so a process does it."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from gofish.classroom.classes import Classes
from gofish.pages.names import notebooks_in
from gofish.records.course import Course

LOOK_SECONDS = 3
PATIENCE = 180  # seconds


async def keep_reading(folder: Path, classes: Classes, has_read: asyncio.Event) -> None:
    """Until it is cancelled. If the notebooks can't be read, pupils' pages mark their own work."""
    read: object = None
    while True:
        with suppress(OSError):  # A notebook is being saved.
            saved = {name: (folder / name).stat().st_mtime_ns for name in notebooks_in(folder)}
            if saved != read:
                read = saved
                try:
                    classes.teach(Course.from_json(await _outline(folder)))
                except (ValueError, subprocess.TimeoutExpired):
                    print("The board could not read the notebooks. Try: gofish check --notebooks")
        has_read.set()
        await asyncio.sleep(LOOK_SECONDS)


async def _outline(folder: Path) -> str:
    """By a thread, as the event loop that ZeroMQ needs has no subprocesses on Windows."""
    command = [sys.executable, "-P", "-m", "gofish", "outline", str(folder)]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet)
    try:
        printed, _ = await asyncio.to_thread(process.communicate, timeout=PATIENCE)
    finally:
        process.kill()
    return printed.strip().rpartition(b"\n")[2].decode()
