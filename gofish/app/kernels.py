"""One pool of started kernels, which serves every page of the course."""

import asyncio
import os
import secrets
import sys
from contextlib import suppress
from queue import Empty
from typing import Any, NamedTuple

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

from gofish.app.processes import Provisioner

START_SECONDS = 120
REFILL_DELAY = 1.0  # The page that took a kernel has better use for the processor just then.
LONGEST_SOCKET_FOLDER = 80  # A Unix socket's whole path must fit in about 100 bytes.


class KernelFailed(RuntimeError):
    """A kernel ended, or never answered, while it was starting."""


class Kernel(ServerKernelManager):
    """The manager of one kernel. A dead kernel stays dead, since its game went with it."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, autorestart=False)
        self._kernel_spec = KernelSpec(argv=["{connection_file}"], language="python")
        self.provisioner = Provisioner(kernel_spec=self._kernel_spec, parent=self)
        folder = os.path.dirname(self.connection_file)
        if sys.platform != "win32" and len(os.fsencode(folder)) <= LONGEST_SOCKET_FOLDER:
            # Sockets in a private folder: no other user reaches them, and no port can clash.
            self.transport = "ipc"
            self.cache_ports = False
            self.ip = os.path.join(folder, secrets.token_hex(6))

    def emit(self, schema_id: str, data: object) -> None:
        """Nothing listens to these events, and checking their schema is slow."""


class Ready(NamedTuple):
    """A kernel that has answered, and the client that is to run a page's cells in it."""

    id: str
    client: AsyncKernelClient

    def hang_up(self) -> None:
        self.client.shell_channel.stop()
        self.client.iopub_channel.stop()


class Kernels(AsyncMappingKernelManager):
    """Keeps `spares` kernels started ahead, so that a visitor seldom waits for one."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, kernel_manager_class=f"{__name__}.Kernel")  # type: ignore[no-untyped-call]
        self.context.set(zmq.MAX_SOCKETS, 16_384)
        self.buffer_offline_messages = False  # A page that reconnects asks for the state afresh.
        self.spares = 0
        self._ready: list[Ready] = []
        self._taken = asyncio.Event()

    async def keep_spares(self) -> None:
        """Top the pool up, one kernel at a time, until cancelled."""
        while True:
            self._taken.clear()
            try:
                while len(self._ready) < self.spares:
                    self._ready.append(await self._start())
            except (KernelFailed, OSError, zmq.ZMQError) as error:
                self.log.error("A spare kernel could not start: %s", error)
            await self._taken.wait()
            await asyncio.sleep(REFILL_DELAY)

    async def take(self) -> Ready:
        """A kernel that has run nothing, and will go to nobody else."""
        self._taken.set()
        while self._ready:
            ready = self._ready.pop(0)
            if await self.is_living(ready.id):
                return ready
            ready.hang_up()
            await self.end(ready.id)
        return await self._start()

    async def is_living(self, kernel_id: str) -> bool:
        return kernel_id in self and await self._kernels[kernel_id].is_alive()

    async def end(self, kernel_id: str) -> None:
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def end_all(self) -> None:
        while self._ready:
            self._ready.pop().hang_up()
        await asyncio.gather(*map(self.end, self.list_kernel_ids()), return_exceptions=True)

    async def _start(self) -> Ready:
        kernel_id = await self.start_kernel()
        ready = Ready(
            kernel_id, self._kernels[kernel_id].client(context=zmq.asyncio.Context.instance())
        )
        ready.client.start_channels(stdin=False, hb=False, control=False)
        try:
            async with asyncio.timeout(START_SECONDS):
                while not await _answers(ready.client):
                    if not await self.is_living(kernel_id):
                        raise KernelFailed("it ended at once")
        except BaseException as error:
            ready.hang_up()
            await self.end(kernel_id)
            if isinstance(error, TimeoutError):
                raise KernelFailed(f"it was silent for {START_SECONDS} seconds") from error
            raise
        return ready


async def _answers(client: AsyncKernelClient) -> bool:
    """Whether both channels work. The client's own `wait_for_ready` always idles for 0.2 s."""
    with suppress(Empty):
        client.kernel_info()
        await client.get_shell_msg(timeout=1)
        await client.get_iopub_msg(timeout=0.05)
        return True
    return False
