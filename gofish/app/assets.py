"""The page's scripts and styles: compressed once, and cached by the browser for good."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path
from jupyterlab_server.config import get_federated_extensions
from tornado import web
from voila.utils import get_voila_labextensions_path

from gofish.app.options import Refusal

OWN = Path(__file__).parent / "static"
EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
)
# Windows' registry often has these wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Assets:
    """Every file that the app serves, by name. A request can pick among these and no others."""

    def __init__(self) -> None:
        installed = get_federated_extensions(get_voila_labextensions_path())
        voila = filter(Path.is_dir, map(Path, jupyter_path("voila", "templates", "base", "static")))
        if missing := [name for name in EXTENSIONS if name not in installed]:
            raise Refusal(f"The scripts of {missing[0]} are missing. Install the project afresh.")

        folders = {"course": OWN, "voila": next(voila)}
        self.extensions: list[dict[str, Any]] = []
        for name in EXTENSIONS:
            folders[f"{name}/static"] = Path(installed[name]["ext_path"], "static")
            self.extensions.append({"name": name, **installed[name]["jupyterlab"]["_build"]})
        self.files = {
            f"{prefix}/{file.name}": file
            for prefix, folder in folders.items()
            for file in sorted(folder.iterdir())
            if file.is_file()
        }
        stats = [(name, f.stat().st_size, f.stat().st_mtime) for name, f in self.files.items()]
        self.stamp = hashlib.sha256(repr(stats).encode()).hexdigest()[:10]

    def page_config(self, base_url: str) -> dict[str, Any]:
        """What Voilà's front end needs to know, but for the kernel."""
        static = f"{base_url}static/{self.stamp}"
        return {
            "baseUrl": base_url,
            "fullStaticUrl": f"{static}/voila",
            "fullLabextensionsUrl": static,
            "federated_extensions": self.extensions,
            "fullMathjaxUrl": f"{static}/course/no-mathjax.js",
            "mathjaxConfig": "none",
        }


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class AssetHandler(web.RequestHandler):
    def initialize(self, assets: Assets) -> None:
        self.assets = assets

    def get(self, name: str) -> None:
        file = self.assets.files.get(name)
        if file is None:
            raise web.HTTPError(404)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(file))
        else:
            self.write(file.read_bytes())

    def compute_etag(self) -> None:
        """The stamp in the address does this job."""
