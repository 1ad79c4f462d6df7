"""The page's scripts and styles: compressed once, and cached by the browser for good."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from jupyter_core.paths import jupyter_path
from jupyterlab_server.config import get_federated_extensions
from tornado import web
from voila.utils import get_voila_labextensions_path

from gofish.errors import CommandError
from gofish.hosts.app.voila_compat.widget_files import widget_files

WEB = Path(__file__).parents[3] / "web"
LAB = "lab/gofish-notebooks"  # JupyterLab's extension, which has a script that both pages need
LIVE = ("live", "rooms", "classroom")  # the scripts of pages that need no kernel

# The extensions that the course needs, and the webpack chunks that every page loads from each.
# These are sent as one file, in place of seventy. Webpack fetches any chunk that the lists lack,
# so a release that numbers them afresh makes the page slower, and no more. The patches to these
# scripts are in web/frame/patches.js, and tests/browser/test_patches.py checks the lists too.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "7 32 84 121 160 170 452 704 718 967",
    "@voila-dashboards/widgets-manager8": "496 883",
    "anywidget": "2 528",
}
VOILA_CHUNKS = """73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916
3989 3992 4041 4135 4173 4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573 7155
7483 7556 7598 7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981"""

# Windows' registry often has these wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Assets:
    """Every file that the app serves, by name. A request can pick among these and no others."""

    def __init__(self) -> None:
        installed = get_federated_extensions(get_voila_labextensions_path())
        if missing := [name for name in EXTENSIONS if name not in installed]:
            raise CommandError(
                f"The scripts of {missing[0]} are missing. Install the project afresh."
            )
        voila = filter(Path.is_dir, map(Path, jupyter_path("voila", "templates", "base", "static")))

        folders = {"course": WEB / "frame", LAB: WEB / LAB, "voila": next(voila)}
        folders |= {name: WEB / name for name in LIVE if (WEB / name).is_dir()}
        chunks = _chunks(folders["voila"], VOILA_CHUNKS)
        self._extensions: list[dict[str, Any]] = []
        for name, numbers in EXTENSIONS.items():
            folder = folders[f"{name}/static"] = Path(installed[name]["ext_path"], "static")
            chunks += _chunks(folder, numbers)
            self._extensions.append({"name": name, **installed[name]["jupyterlab"]["_build"]})

        self.files: dict[str, Path | bytes] = {
            f"{prefix}/{file.name}": file
            for prefix, folder in folders.items()
            for file in sorted(folder.iterdir())
            if file.is_file()
        }
        self.files |= {file.name: file for file in sorted(WEB.glob("*.js"))}  # as the frame imports
        self.files["course/jupyter.js"] = chunks + (folders["voila"] / "voila.js").read_bytes()
        self.files |= {f"course/{name}": text.encode() for name, text in widget_files().items()}

        digest = hashlib.sha256()
        for file in self.files.values():
            digest.update(file if isinstance(file, bytes) else b"%d" % file.stat().st_mtime_ns)
        self.stamp = digest.hexdigest()[:10]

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


def _chunks(folder: Path, numbers: str) -> bytes:
    files = [file for number in numbers.split() for file in folder.glob(f"{number}.*.js")]
    return b"".join(b"(function(){%s\n})();\n" % file.read_bytes() for file in files)


def _content(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


@cache
def _compressed(file: Path | bytes) -> bytes:
    return gzip.compress(_content(file), 6)


class AssetHandler(web.RequestHandler):
    def get(self, name: str) -> None:
        file = self.settings["assets"].files.get(name)
        if file is None:
            raise web.HTTPError(404)
        kind = TYPES.get(PurePath(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(file))
        else:
            self.write(_content(file))

    def compute_etag(self) -> None:
        """The stamp in the address does this job."""
