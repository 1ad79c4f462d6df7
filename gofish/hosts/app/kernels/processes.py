"""A kernel as a `multiprocessing` process: forked ready-loaded on Linux, and spawned elsewhere."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from importlib import import_module
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

PRELOAD = "gofish.hosts.app.kernels.preload"
FORKING = sys.platform == "linux" and not os.environ.get("GOFISH_NO_FORK")

if sys.platform != "win32" and FORKING:
    multiprocessing.set_forkserver_preload([PRELOAD, __name__])
_CONTEXT: Any = multiprocessing.get_context("forkserver" if FORKING else "spawn")


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


def _run_kernel(connection_file: str) -> None:
    threading.Thread(target=_end_with_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    if sys.platform != "win32":
        os.setsid()
    import_module(PRELOAD)
    from ipykernel.kernelapp import IPKernelApp
    from ipywidgets import register_comm_target

    app = IPKernelApp.instance(parent_handle=0, capture_fd_output=False)
    app.initialize(
        [
            f"-f={connection_file}",
            f"--ipython-dir={os.path.dirname(connection_file)}",  # not the owner's own profile
            "--HistoryManager.enabled=False",
            "--InteractiveShell.colors=nocolor",
            "--log-level=CRITICAL",
        ]
    )
    register_comm_target()  # ipywidgets was imported before there was a kernel to tell.
    app.start()


class Provisioner(LocalProvisioner):
    """Runs the kernel in this very Python, whatever other kernels the computer has."""

    process: Any = None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        self.process = _CONTEXT.Process(target=_run_kernel, args=(cmd[-1],))
        self.process.start()
        return self.connection_info

    async def poll(self) -> int | None:
        return self.process.exitcode if self.process else 0

    async def wait(self) -> int | None:
        while (status := await self.poll()) is None:
            await asyncio.sleep(0.05)
        self.process = None
        return status

    async def send_signal(self, signum: int) -> None:
        """The app only ever ends a kernel, so there is no point in interrupting it first."""

    async def kill(self, restart: bool = False) -> None:
        if self.process:
            self.process.kill()

    terminate = kill
