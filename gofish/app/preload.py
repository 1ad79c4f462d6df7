"""What every kernel needs. Where kernels are forked, this is imported once and shared."""

import gc
import sys
from contextlib import suppress
from importlib import import_module

# Nobody can debug in the app, and ipykernel does without this large package if it must.
sys.modules["debugpy"] = None  # type: ignore[assignment]

for name in ("ipykernel.kernelapp", "ipykernel.debugger", "ipywidgets", "gofish.course"):
    with suppress(Exception):  # The page that needs it fails in turn, and says why.
        import_module(name)

gc.freeze()  # A collection would otherwise copy the shared memory into each kernel.
