"""The page's scripts and styles, at addresses that a browser may cache for good."""

import gzip
import hashlib
import mimetypes
import re
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path
from jupyterlab_server.config import get_federated_extensions
from tornado import web
from voila.utils import get_voila_labextensions_path

from gofish.errors import CommandError
from gofish.pages.faces import faces_script
from gofish.screens.files import script, styles

WEB = Path(__file__).parents[3] / "web"
OUR_FOLDERS = ("lab/gofish-notebooks", "live", "rooms", "classroom", "work")
IPYWIDGETS, ANYWIDGET = "@jupyter-widgets/jupyterlab-manager", "anywidget"
EXTENSIONS = (IPYWIDGETS, "@voila-dashboards/widgets-manager8", ANYWIDGET)

# Windows' registry often has these wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


class Assets:
    """The folders whose files the app serves, and the files that it makes."""

    def __init__(self) -> None:
        installed = get_federated_extensions(get_voila_labextensions_path())
        if missing := [name for name in EXTENSIONS if name not in installed]:
            raise CommandError(
                f"The scripts of {missing[0]} are missing. Install the project afresh."
            )
        builds = {name: installed[name]["jupyterlab"]["_build"] for name in EXTENSIONS}
        self._extensions = [{"name": name, **build} for name, build in builds.items()]
        static = map(Path, jupyter_path("voila", "templates", "base", "static"))
        voila = next(filter(Path.is_dir, static))

        self.folders = {"course": WEB / "frame", "voila": voila}
        self.folders |= {name: WEB / name for name in OUR_FOLDERS}
        self.folders |= {f"{n}/static": Path(installed[n]["ext_path"], "static") for n in builds}

        # Voilà's widget manager is left to fetch its own: most are spare copies of ipywidgets.
        entries = [
            Path(installed[n]["ext_path"], builds[n]["load"]) for n in (IPYWIDGETS, ANYWIDGET)
        ]
        chunks = "".join(map(_chunks_of, [voila / "voila.js", *entries]))
        texts = {"screen.js": script(), "widgets.css": styles(), "faces.js": faces_script()}
        texts["jupyter.js"] = chunks + (voila / "voila.js").read_text("utf-8")
        self._gzipped = {name: gzip.compress(t.encode(), 6, mtime=0) for name, t in texts.items()}

        files = [file for folder in (WEB, *self.folders.values()) for file in folder.iterdir()]
        changed = repr(sorted(file.stat().st_mtime_ns for file in files)).encode()
        self.stamp = hashlib.sha256(changed + b"".join(self._gzipped.values())).hexdigest()[:10]

    def routes(self, base: str) -> list[Any]:
        """Each gives the files of one folder, and of none below it."""
        static, file = rf"{base}static/\w+", r"\w[\w.-]*"
        made = "|".join(map(re.escape, self._gzipped))
        return [
            (rf"{static}/course/({made})", GzippedHandler, {"files": self._gzipped}),
            (rf"{static}/({file}\.js)", StaticHandler, {"path": str(WEB)}),
            *(
                (rf"{static}/{prefix}/({file})", StaticHandler, {"path": str(folder)})
                for prefix, folder in self.folders.items()
            ),
        ]

    def page_config(self, base_url: str) -> dict[str, Any]:
        """What Voilà's front end needs to know, but for the kernel."""
        static = f"{base_url}static/{self.stamp}"
        return {
            "baseUrl": base_url,
            "fullStaticUrl": f"{static}/voila",
            "fullLabextensionsUrl": static,
            "federated_extensions": self._extensions,
            "fullMathjaxUrl": f"{static}/course/no-mathjax.js",
            "mathjaxConfig": "none",
        }


def _chunks_of(entry: Path) -> str:
    """The webpack chunks that a script names. Sent with it, they save a request each."""
    ids = sorted(set(re.findall(r'\.e\("?(\d+)', entry.read_text("utf-8"))))
    files = [file for id in ids for file in entry.parent.glob(f"{id}.*.js")]
    return "".join(f"(function(){{{file.read_text('utf-8')}\n}})();\n" for file in files)


class StaticHandler(web.StaticFileHandler):
    def get_cache_time(self, *_: object) -> int:
        return self.CACHE_MAX_AGE  # The stamp in the address changes when a file does.


class GzippedHandler(web.RequestHandler):
    """A file that is in memory only. Tornado would compress its megabytes for each visitor."""

    def initialize(self, files: dict[str, bytes]) -> None:
        self._files = files

    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"{mimetypes.guess_type(name)[0]}; charset=utf-8")
        self.set_header("Cache-Control", f"max-age={StaticHandler.CACHE_MAX_AGE}")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(self._files[name])
        else:
            self.write(gzip.decompress(self._files[name]))
