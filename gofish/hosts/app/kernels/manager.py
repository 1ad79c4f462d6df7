"""Starting and ending kernels."""

import asyncio
import os
import secrets
import sys
from contextlib import suppress
from queue import Empty
from time import monotonic
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_core.utils import ensure_async

from gofish.hosts.app.kernels.processes import Provisioner
from gofish.hosts.app.voila_compat.undocumented import QuietKernel, UnwatchedKernels

START_SECONDS = 120
LONGEST_SOCKET_FOLDER = 80  # A Unix socket's whole path must fit in about 100 bytes.


class Kernel(QuietKernel):
    """The manager of one kernel. A dead kernel stays dead, since its game went with it."""

    kernel_spec = KernelSpec(argv=["{connection_file}"], language="python")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, autorestart=False)
        self.provisioner = Provisioner(kernel_spec=self.kernel_spec, parent=self)
        folder = os.path.dirname(self.connection_file)
        if sys.platform != "win32" and len(os.fsencode(folder)) <= LONGEST_SOCKET_FOLDER:
            # Sockets in a private folder: no other user reaches them, and no port can clash.
            self.transport = "ipc"
            self.cache_ports = False
            self.ip = os.path.join(folder, secrets.token_hex(6))


class Kernels(UnwatchedKernels):
    """All the app's kernels. Each starts with a client, which is to run a page's cells in it."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, kernel_manager_class=f"{__name__}.Kernel")  # type: ignore[no-untyped-call]
        self.context.set(zmq.MAX_SOCKETS, min(16_384, int(self.context.get(zmq.SOCKET_LIMIT))))
        self.buffer_offline_messages = False  # A page that reconnects asks for the state afresh.
        self.clients: dict[str, AsyncKernelClient] = {}

    async def start(self) -> str:
        """The id of a new kernel, once it answers."""
        kernel_id = await self.start_kernel()
        client: Any = self.get_kernel(kernel_id).client(context=zmq.asyncio.Context.instance())
        client.start_channels(stdin=False, hb=False, control=False)
        self.clients[kernel_id] = client
        deadline = monotonic() + START_SECONDS
        while not await _answers(client):
            if monotonic() > deadline or not await self.is_living(kernel_id):
                await self.end(kernel_id)
                raise RuntimeError("Its kernel did not start.")
        return kernel_id

    async def is_living(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    def hang_up(self, kernel_id: str) -> None:
        """Close the kernel's client, whose work is done."""
        if client := self.clients.pop(kernel_id, None):
            client.shell_channel.stop()
            client.iopub_channel.stop()

    async def end(self, kernel_id: str) -> None:
        self.hang_up(kernel_id)
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def end_all(self) -> None:
        await asyncio.gather(*map(self.end, self.list_kernel_ids()), return_exceptions=True)
        # Left to the garbage collector, this can wait for ever on a socket that is still open.
        for context in (self.context, zmq.asyncio.Context.instance()):
            context.destroy(linger=0)


async def _answers(client: AsyncKernelClient) -> bool:
    """Whether both channels work. The client's own `wait_for_ready` always idles for 0.2 s."""
    with suppress(Empty):
        client.kernel_info()
        await client.get_shell_msg(timeout=1)
        await client.get_iopub_msg(timeout=0.05)
        return True
    return False
