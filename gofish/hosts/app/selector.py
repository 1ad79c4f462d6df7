"""An event loop for any number of sockets, even on Windows, whose `select` fails past 512."""

import asyncio
import select
import selectors
import time
from selectors import EVENT_READ, EVENT_WRITE

BATCH = 500
PAUSE = 0.005  # seconds between looks, when there is more than one batch to look at


class BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), BATCH):
            batch = {key.fd: key for key in keys[start : start + BATCH]}
            readers = [fd for fd, key in batch.items() if key.events & EVENT_READ]
            writers = [fd for fd, key in batch.items() if key.events & EVENT_WRITE]
            readers, writers, failed = select.select(readers, writers, writers, 0)
            ready += [(batch[fd], EVENT_READ) for fd in readers]
            ready += [(batch[fd], EVENT_WRITE) for fd in {*writers, *failed}]
        if not ready:
            time.sleep(PAUSE if timeout is None else min(PAUSE, max(timeout, 0)))
        return ready


def new_loop() -> asyncio.AbstractEventLoop:
    """ZeroMQ needs a selector loop, which is not the default on Windows."""
    has_only_select = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    return asyncio.SelectorEventLoop(BatchSelector() if has_only_select else None)
