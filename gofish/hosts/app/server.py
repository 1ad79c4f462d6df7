"""Voilà, with only the routes that the course needs."""

import asyncio
import logging
import multiprocessing
import re
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado import web
from tornado.httpserver import HTTPServer

from gofish.hosts.app import handlers
from gofish.hosts.app.access.messages import LONGEST
from gofish.hosts.app.access.visitors import Visitors
from gofish.hosts.app.board_routes import BoardHandler, BoardSocket, DownloadHandler, OpenHandler
from gofish.hosts.app.course_reading import keep_reading
from gofish.hosts.app.hosting import Hosting
from gofish.hosts.app.kernels.manager import Kernels
from gofish.hosts.app.kernels.open_pages import OpenPages
from gofish.hosts.app.kernels.running import Runner
from gofish.hosts.app.projector_routes import ProjectorHandler, ProjectorSocket
from gofish.hosts.app.pupil_routes import PupilSocket, WhoHandler
from gofish.hosts.app.rendering import PageHandler
from gofish.hosts.app.room_routes import RoomHandler, RoomsHandler, RoomSocket
from gofish.hosts.app.selector import new_loop
from gofish.hosts.app.terminal import never_waiting
from gofish.hosts.app.voila_compat.assets import Assets
from gofish.hosts.app.voila_compat.undocumented import voila_settings
from gofish.pages.preview import PREVIEW
from gofish.rooms.registry import Rooms

SPARES_FOR_A_CLASS = 4
# Any link that a browser will send gets a page, which says that it is too long.
LONGEST_LINK = 2_200_000


def routes(base_url: str, assets: Assets) -> list[Any]:
    """No file tree, contents, query socket, template override or list of kernels."""
    base = re.escape(base_url).replace("%", "%(?:25)?")  # JupyterHub's proxy encodes it again.
    kernel, code = r"([0-9a-f-]{36})", r"([^/]{1,40})"
    return [
        *assets.routes(base),
        (rf"{base}voila/render/(.+)", PageHandler),
        (rf"{base}voila/api/shutdown/{kernel}", handlers.LeaveHandler),
        (rf"{base}api/kernels/{kernel}", handlers.KernelHandler),
        (rf"{base}api/kernels/{kernel}/channels", handlers.SocketHandler),
        (rf"{base}rooms/?", RoomsHandler),
        (rf"{base}rooms/([^/]+)/?", RoomHandler),
        (rf"{base}rooms/([^/]+)/line", RoomSocket),
        (rf"{base}health/?", handlers.HealthHandler),
        (base + re.escape(PREVIEW), handlers.PreviewHandler),
        (rf"{base}[^/]+\.(?:ico|png|txt)", handlers.NotFoundHandler),  # no guess at the code
        (rf"{base}board/?", BoardHandler),
        (rf"{base}board/line", BoardSocket),
        (rf"{base}board/(results\.csv|class\.sqlite)", DownloadHandler),
        (rf"{base}board/open", OpenHandler),
        (rf"{base}class/who", WhoHandler),
        (rf"{base}class/line", PupilSocket),
        (rf"{base}{code}/projector", ProjectorHandler),
        (rf"{base}{code}/projector/line", ProjectorSocket),
        (rf"{base}{code}/?", handlers.StartHandler),
        (rf"{base}?", handlers.StartHandler),
    ]


def _settings(hosting: Hosting, connection_dir: str) -> dict[str, Any]:
    settings = voila_settings(
        Kernels,
        root_dir=str(hosting.notebooks),
        base_url=hosting.base_url,
        connection_dir=connection_dir,
        identity_provider_class=Visitors,
    )
    if hosting.sharing:
        settings["cookie_secret"] = hosting.sharing.secret
    return settings | {
        "hosting": hosting,
        "open_pages": OpenPages(settings["kernel_manager"], hosting.max_pages),
        "rooms": Rooms(hosting.public),  # A class has its own.
        "has_read_course": asyncio.Event(),
        "assets": Assets(),
        "allow_remote_access": not hosting.private,
        "allow_unauthenticated_access": True,  # Each handler decides, and asks for the code.
        "default_handler_class": handlers.NotFoundHandler,
        "compress_response": True,
        "websocket_max_message_size": 16 * LONGEST,
        "ws_ping_interval": 20_000,
        "ws_ping_timeout": 70_000,
        "log_function": lambda handler: None,  # Nothing is kept of who came.
    }


def _allow_many_files() -> None:
    """A page takes some twenty file descriptors, and macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


async def _serve(
    hosting: Hosting, sockets: list[socket.socket], started: Callable[[], None]
) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))

    with tempfile.TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as folder:
        settings = _settings(hosting, folder)
        kernels: Kernels = settings["kernel_manager"]
        spares = SPARES_FOR_A_CLASS if hosting.max_pages >= 30 and not hosting.private else 1
        runner = settings["runner"] = Runner(kernels, hosting.notebooks, spares)
        app = web.Application(routes(hosting.base_url, settings["assets"]), **settings)
        server = HTTPServer(
            app,
            max_header_size=LONGEST_LINK,
            max_body_size=LONGEST,
            idle_connection_timeout=60,
            body_timeout=30,
        )
        server.add_sockets(sockets)
        chores = {asyncio.create_task(runner.keep_ahead())}
        if sharing := hosting.sharing:
            reading = keep_reading(hosting.notebooks, sharing.classes, settings["has_read_course"])
            chores.add(asyncio.create_task(reading))
        started()
        try:
            while not stop.is_set():
                await settings["open_pages"].sweep()
                settings["rooms"].sweep()
                if sharing:
                    sharing.classroom.teaching.sweep()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 1)
        finally:
            server.stop()
            if sharing:
                sharing.classroom.teaching.save()
            logging.disable()  # Interrupted pages would each report it.
            # Pages that are still being made must not start kernels after these have ended.
            for task in asyncio.all_tasks() | chores:
                if task is not asyncio.current_task():
                    task.cancel()
            await asyncio.sleep(0.1)
            await kernels.end_all()


def serve(hosting: Hosting, sockets: list[socket.socket], started: Callable[[], None]) -> None:
    """Run the app until Ctrl-C, and then end every kernel."""
    _allow_many_files()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    with never_waiting(), asyncio.Runner(loop_factory=new_loop) as runner:
        asyncio.set_event_loop(runner.get_loop())
        try:
            runner.run(_serve(hosting, sockets, started))
        finally:
            for kernel in multiprocessing.active_children():  # any caught half started
                kernel.kill()
