"""`gofish app`: the course through Voilà."""

import argparse
from pathlib import Path
from typing import Any

from tornado.web import RedirectHandler
from voila.app import Voila

from gofish.app.pages import START, course_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8866)
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--notebooks", type=Path, default=course_folder())


def leave_out(request: Any, notebook: Any, cwd: str) -> None:
    notebook.cells = [c for c in notebook.cells if "lab-only" not in c.metadata.get("tags", ())]


class Course(Voila):  # type: ignore[misc]
    def init_handlers(self) -> Any:
        self.template_paths.insert(0, str(Path(__file__).parent / "templates"))
        self.static_paths.append(str(Path(__file__).parent / "static"))
        start = ("/", RedirectHandler, {"url": f"/voila/render/{START}", "permanent": False})
        return [start, *super().init_handlers()]


def run(args: argparse.Namespace) -> int:
    app = Course(port=args.port, port_retries=0, ip="127.0.0.1", open_browser=not args.no_browser)
    app.initialize([str(args.notebooks)])
    app.voila_configuration.prelaunch_hook = leave_out
    app.voila_configuration.show_tracebacks = True
    app.start()
    return 0
