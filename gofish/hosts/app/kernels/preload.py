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

# The page loads the screens' script as a file, which a browser fetches and compiles just once.
widget = import_module("gofish.widgets").ScreenWidget
widget._esm = "export default (await window.gofishScreen).default;"
widget.is_in_app = True

gc.freeze()  # A collection would otherwise copy the shared memory into each kernel.
