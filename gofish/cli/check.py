"""`gofish check`: a rehearsal on this computer, for the day before a class."""

import argparse
import asyncio
import os
import re
import socket
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from urllib.parse import quote

import psutil
from tornado.httpclient import HTTPClientError

from gofish.cli.app import MAX_PAGES, PORT
from gofish.cli.options import is_free, port_number, user_path
from gofish.errors import CommandError
from gofish.hosts.app.client import PATIENCE, Browser
from gofish.hosts.app.kernels.trial import failing_cells
from gofish.hosts.app.sharing import likeliest_first, own_addresses
from gofish.i18n.text import printable
from gofish.pages.faults import Fault, written_faults
from gofish.pages.names import PLAY, drafts_in, place
from gofish.pages.notebooks import PROJECTOR, chosen_course, course_folder, pages_in

SAMPLE = 4  # games opened to measure what one costs
SEATING_SECONDS = 20  # A class that opens a page together should all have it in this time.
MEMORY_SHARE = 0.7  # of what is free now


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=port_number, default=PORT, help="the port you will use")
    parser.add_argument(
        "--notebooks", type=user_path, metavar="FOLDER", help="check your own copy, cell by cell"
    )


def pupils_held(free_bytes: int, cores: int, page_bytes: float, page_seconds: float) -> int:
    """How many pupils fit in memory, and can be seated together without a long wait."""
    by_memory = MEMORY_SHARE * free_bytes / page_bytes
    by_processor = SEATING_SECONDS * cores / page_seconds
    return int(min(by_memory, by_processor, MAX_PAGES))


def _usage(server: psutil.Process) -> dict[int, tuple[int, float]]:
    """The private memory and processor time of the app and of each of its kernels."""
    usage = {}
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            try:
                memory = process.memory_full_info().uss
            except psutil.AccessDenied:  # as on macOS; this figure errs on the safe side
                memory = process.memory_info().rss
            usage[process.pid] = memory, sum(process.cpu_times()[:2])
    return usage


async def _open_every_page(teacher: Browser, folder: Path) -> None:
    pages = pages_in(folder)
    for path in pages:
        if path == PROJECTOR:  # In a class it leads to the board's projector, which has no kernel.
            (await teacher.fetch(f"voila/render/{path}")).rethrow()
            continue
        try:
            tab = await teacher.open(f"voila/render/{quote(path)}")
        except HTTPClientError as error:
            raise CommandError(f"The page {path} does not open ({error}).") from None
        await tab.close()
        if 'class="trouble" role="alert"' in tab.html:
            raise CommandError(f"The page {path} has a cell that fails.")
    (await teacher.fetch(f"{tab.config['fullStaticUrl']}/voila.js")).rethrow()
    print(f"OK       All {len(pages)} pages open.")


async def _play_and_measure(pupil: Browser, server: psutil.Process) -> int:
    before = _usage(server)
    tabs = [await pupil.open(f"voila/render/{PLAY}") for _ in range(SAMPLE)]
    for tab in tabs:
        told = len(tab.state(tab.game)["log"])
        start = perf_counter()
        state = await tab.choose(tab.game, tab.moves(tab.game)[0])
        took = perf_counter() - start
        if state["problem"] or len(state["log"]) <= told:
            raise CommandError(f"The table did not play a move. {state['problem']}")
    print(f"OK       A move was played, and the table answered in {took * 1000:.0f} ms.")

    after = _usage(server)
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        server = server.children()[0]  # There an environment's python.exe is only a launcher.
    serving = (after.pop(server.pid)[1] - before[server.pid][1]) / SAMPLE
    memory, seconds = sorted(after.values())[-SAMPLE]  # The largest are those with games.
    free, cores = psutil.virtual_memory().available, psutil.cpu_count(logical=False) or 1
    return pupils_held(free, cores, memory, seconds + serving)


def _notebook_faults(folder: Path) -> list[Fault]:
    pages = pages_in(chosen_course(folder))
    faults = [fault for page in pages.values() for fault in written_faults(page, pages)]
    unreadable = {fault.path for fault in faults if fault.stops_page}
    faults += asyncio.run(failing_cells(p for p in pages.values() if p.path not in unreadable))
    if PLAY not in pages:
        cause = "It is missing, and this check plays a game there. `gofish lab FOLDER` restores it."
        faults.append(Fault(PLAY, cause, stops_page=True))
    order = ", ".join(f"{page.mark} {page.label}" for page in pages.values() if page.mark)
    print(f"NOTE     The order is: {printable(order, 2000)}.")
    for path in drafts_in(folder):
        print(f"NOTE     {printable(path)} is a draft, so pupils don't see it.")
    if not faults:
        print(f"OK       Nothing is wrong in the {len(pages)} notebooks.", flush=True)
    return sorted(faults, key=lambda fault: (place(fault.path), fault.number))


async def _rehearse(folder: Path) -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--share", "--host=127.0.0.1", f"--port={port}", f"--notebooks={folder}"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "log")
        with log.open("w") as file:
            command = [sys.executable, "-P", "-X", "utf8", "-m", "gofish", "app", "--no-browser"]
            env = os.environ | {"GOFISH_DATA": scratch}  # The rehearsal is in no real class.
            server = psutil.Popen([*command, *options], stdout=file, stderr=file, env=env)
        try:
            pupil = Browser(f"http://127.0.0.1:{port}/")
            await pupil.join(await _said(r"The join code is (\w+)\.", server, log))
            await (await pupil.open("")).close()
            print("OK       The app starts, and the join code lets a pupil in.")
            teacher = Browser(pupil.address)
            (await teacher.fetch(await _said(r"(board\?key=\w+)\s", server, log))).rethrow()
            print("OK       The class board opens for the teacher.")
            await _open_every_page(teacher, folder)
            return await _play_and_measure(pupil, server)
        except (CommandError, OSError, HTTPClientError) as error:
            said = log.read_text("utf-8", "replace").split("Ctrl-C to stop.")[-1].strip()
            said = re.sub(r"A browser on this computer.*\n?", "", said)
            what = (
                error
                if isinstance(error, CommandError)
                else f"The app stopped answering: {error!r}."
            )
            raise CommandError(f"{what}\nThe app said:\n{said}" if said else what) from None
        finally:
            with suppress(psutil.NoSuchProcess):
                server.terminate()
            for stubborn in psutil.wait_procs([server], timeout=15)[1]:
                stubborn.kill()


async def _said(pattern: str, server: psutil.Popen, log: Path) -> str:
    for _ in range(PATIENCE * 10):
        if found := re.search(pattern, log.read_text("utf-8", "replace")):
            return found[1]
        if server.poll() is not None:
            break
        await asyncio.sleep(0.1)
    raise CommandError("The app does not start.")


def run(args: argparse.Namespace) -> int:
    print("Checking this computer. This takes up to a minute.", flush=True)
    problems = []
    if not is_free(args.port):
        problems.append(
            f"Port {args.port} is in use. Stop Go Fish if it is running in another window, "
            "or start it with --port and another number."
        )
    if addresses := likeliest_first(own_addresses()):
        print(f"OK       This computer is on a network, as {addresses[0]}.")
    else:
        problems.append("This computer is on no network. Join the Wi-Fi that the class uses.")
    try:
        folder = (args.notebooks or course_folder()).resolve()
        faults = _notebook_faults(folder) if args.notebooks else []
        problems += [str(fault).replace("\n", "\n         ") for fault in faults]
        if any(fault.stops_page for fault in faults):
            raise CommandError("The app was not tried. Mend the notebooks, and run this again.")
        held = asyncio.run(_rehearse(folder))
    except CommandError as problem:
        problems.append(str(problem))
    else:
        limit = ", which is the app's limit on open pages" if held == MAX_PAGES else ""
        print(f"\nThis computer can hold about {held} pupils{limit}.")
        if held < 30:
            print("For more, close other programs, or let pupils share a device in pairs.")

    for words in problems:
        print(f"\nPROBLEM  {words}")
    print(
        "\nThis check cannot see a firewall, or Wi-Fi that keeps devices apart. For that, run\n"
        "`gofish app --share` in the classroom, and open its link on one of the pupils' devices."
    )
    return 1 if problems else 0
