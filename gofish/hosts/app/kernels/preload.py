"""What every kernel needs. Where kernels are forked, this is imported once and shared."""

import gc
import sys
from importlib import import_module

# Nobody can debug in the app, and ipykernel does without this large package if it must.
sys.modules["debugpy"] = None  # type: ignore[assignment]

for name in ("ipykernel.kernelapp", "ipykernel.debugger", "gofish.course"):
    import_module(name)
for name in ("game_pages", "own_engine", "probability"):  # which course.py leaves until used
    import_module(f"gofish.screens.{name}")
import_module("gofish.hosts.app.voila_compat.widget_files").use_widget_files()

gc.freeze()  # A collection would otherwise copy the shared memory into each kernel.
