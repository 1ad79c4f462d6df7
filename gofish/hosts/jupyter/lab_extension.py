"""The server's part of the JupyterLab extension in web/lab: what runs unasked, links and files."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized
from jupyter_server.base.handlers import APIHandler
from tornado import web

from gofish.hosts.jupyter.work import WorkHandler, lessons_in
from gofish.i18n.language import languages, speaking
from gofish.i18n.scripts import script_words
from gofish.pages.faces import faces_script
from gofish.pages.names import START, notebooks_in
from gofish.pages.notebooks import Page, UnreadablePage, course_folder, pages_in

PACKAGE = Path(__file__).resolve().parents[2]
FOLDER = PACKAGE / "web" / "lab"


def shipped_cells(root: Path) -> list[str]:
    """The source of each code cell that we ship, but for races, and those that need an extra.

    `root` is JupyterLab's folder. A checkout's notebooks don't count if it can edit them.
    """
    course = course_folder()
    if course.is_relative_to(root.resolve()) and not course.is_relative_to(PACKAGE):
        return []
    sources: set[str] = set()
    for name in notebooks_in(course):
        with suppress(OSError, ValueError, LookupError, TypeError):  # It will get a button.
            sources |= _code_in((course / name).read_bytes())
    for code in languages()[1:]:
        with speaking(code), suppress(UnreadablePage, OSError, ValueError):
            for page in pages_in(course).values():
                sources |= _code_in(page.for_jupyter())
    return sorted(source for source in sources if not re.search(r"tournament\(|pandas", source))


def _code_in(notebook: bytes) -> set[str]:
    cells = json.loads(notebook)["cells"]
    return {"".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}


class NavigationHandler(APIHandler):
    """`/gofish/ways?path=NOTEBOOK`: the links in it that are to lead elsewhere."""

    @web.authenticated
    @authorized(action="read", resource="contents")  # type: ignore[untyped-decorator]
    def get(self) -> None:
        root = Path(os.path.abspath(self.contents_manager.root_dir))
        file = Path(os.path.normpath(root / self.get_argument("path")))
        relinks = []
        with suppress(UnreadablePage, OSError, ValueError):
            if file.is_relative_to(root) and file.with_name(START).is_file():
                page = Page(file.parent, file.name)
                navigation = page.navigation(notebooks_in(file.parent))
                with speaking(page.own_language):
                    relinks = [asdict(one) for one in navigation.relinks()]
        self.finish(json.dumps(relinks))


class LessonsHandler(APIHandler):
    """`/gofish/lessons?folder=PATH`: the lessons there, if it holds a course."""

    @web.authenticated
    @authorized(action="read", resource="contents")  # type: ignore[untyped-decorator]
    def get(self) -> None:
        root = Path(os.path.abspath(self.contents_manager.root_dir))
        folder = Path(os.path.normpath(root / self.get_argument("folder")))
        is_course = folder.is_relative_to(root) and os.path.isfile(folder / START)
        self.finish(json.dumps(lessons_in(folder) if is_course else []))


class ScriptHandler(web.StaticFileHandler):
    """Our own scripts, which are no secret. A browser asks each time whether they have changed."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        return "text/css" if self.path.endswith(".css") else "text/javascript"

    @allow_unauthenticated
    async def get(self, path: str, include_body: bool = True) -> None:
        if path == "course/faces.js":
            self.set_header("Content-Type", "text/javascript")
            self.finish(faces_script())
        else:
            await super().get(path, include_body)

    def compute_etag(self) -> str | None:
        return None


def load(server: Any) -> None:
    base = f"{re.escape(server.base_url)}gofish"
    routes = [
        (f"{base}/ways", NavigationHandler),
        (f"{base}/lessons", LessonsHandler),
        (f"{base}/work", WorkHandler),
        (rf"{base}/web/([\w/-]+\.(?:js|css))", ScriptHandler, {"path": str(FOLDER.parent)}),
    ]
    server.web_app.add_handlers(".*$", routes)
    config = server.web_app.settings.setdefault("page_config_data", {})
    config["gofishCells"], config["gofishWords"] = shipped_cells(Path(server.root_dir)), {}
    for code in languages():
        with speaking(code):
            config["gofishWords"][code] = (script_words() or {}).get("messages", {})


_load_jupyter_server_extension = load  # the name that Jupyter looks for
