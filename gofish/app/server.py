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
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from gofish.app import handlers
from gofish.app.assets import AssetHandler, Assets
from gofish.app.kernels import Kernels
from gofish.app.messages import LONGEST
from gofish.app.rendering import PageHandler
from gofish.app.running import Runner
from gofish.app.seats import Seats
from gofish.app.site import Site
from gofish.app.tidying import Tidier
from gofish.app.visitors import Visitors

SPARES_FOR_A_CLASS = 4


def routes(base_url: str) -> list[Any]:
    """No file tree, contents, query socket, template override or list of kernels."""
    base, kernel, code = re.escape(base_url), r"([0-9a-f-]{36})", r"([^/]{1,40})"
    return [
        (rf"{base}static/\w+/(.+)", AssetHandler),
        (rf"{base}voila/render/(.+)", PageHandler),
        (rf"{base}voila/api/shutdown/{kernel}", handlers.LeaveHandler),
        (rf"{base}api/kernels/{kernel}", handlers.KernelHandler),
        (rf"{base}api/kernels/{kernel}/channels", handlers.SocketHandler),
        (rf"{base}[^/]+\.(?:ico|png|txt)", handlers.NotFoundHandler),  # no guess at the code
        (rf"{base}{code}/projector", handlers.ProjectorHandler),
        (rf"{base}{code}/?", handlers.StartHandler),
        (rf"{base}?", handlers.StartHandler),
    ]


def _settings(site: Site, connection_dir: str) -> dict[str, Any]:
    """Voilà's settings, read from no configuration file, so nothing can loosen them."""
    voila = Voila(
        root_dir=str(site.notebooks),
        base_url=site.base_url,
        connection_dir=connection_dir,
        identity_provider_class=Visitors,
        log_level=logging.ERROR,
        log_format="%(message)s",
    )
    voila.log.setLevel(logging.ERROR)  # or each debugging line is made, and then dropped
    voila.voila_configuration = VoilaConfiguration(parent=voila, multi_kernel_manager_class=Kernels)
    settings: dict[str, Any] = voila.init_settings()
    return settings | {
        "site": site,
        "seats": Seats(voila.kernel_manager, site.max_pages),
        "assets": Assets(),
        "allow_remote_access": not site.private,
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


async def _serve(site: Site, sockets: list[socket.socket], started: Callable[[], None]) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))

    with tempfile.TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as folder:
        settings = _settings(site, folder)
        kernels: Kernels = settings["kernel_manager"]
        spares = SPARES_FOR_A_CLASS if site.max_pages >= 30 and not site.private else 1
        runner = settings["runner"] = Runner(kernels, site.notebooks, spares)
        app = web.Application(routes(site.base_url), **settings)
        server = HTTPServer(app, max_body_size=LONGEST, idle_connection_timeout=60, body_timeout=30)
        server.add_sockets(sockets)
        warming = asyncio.create_task(runner.keep_ahead())
        tidier = Tidier()
        started()
        try:
            while not stop.is_set():
                await settings["seats"].sweep()
                tidier.notice(len(settings["seats"]))
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 1)
        finally:
            server.stop()
            logging.disable()  # Interrupted pages would each report it.
            # Pages that are still being made must not start kernels after these have ended.
            for task in asyncio.all_tasks() | {warming}:
                if task is not asyncio.current_task():
                    task.cancel()
            await asyncio.sleep(0.1)
            await kernels.end_all()


def serve(site: Site, sockets: list[socket.socket], started: Callable[[], None]) -> None:
    """Run the app until Ctrl-C, and then end every kernel."""
    _allow_many_files()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        asyncio.set_event_loop(runner.get_loop())
        try:
            runner.run(_serve(site, sockets, started))
        finally:
            for kernel in multiprocessing.active_children():  # any caught half started
                kernel.kill()
