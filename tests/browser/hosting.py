"""The static site, built and served as a plain web host would: under a path, with no headers."""

import gzip
import mimetypes
import re
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urljoin, urlsplit

from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.build.editor import editor_files
from gofish.hosts.site.build.licences import licence_files
from gofish.hosts.site.build.runtime import python_files
from gofish.pages.notebooks import course_folder

PREFIX = "/some school/fish/"
BLANK = "/blank.html"  # an empty page at the site's origin
PIECE = 32_768
TYPES = {"js": "text/javascript", "css": "text/css", "wasm": "application/wasm"}


@cache
def built(notebooks=None):
    parts = python_files(), editor_files(), licence_files(editor_files())
    return site_files(notebooks or course_folder(), *parts)


@cache
def compressed(data):
    return gzip.compress(data, 6)


def with_pretty_links(page, path):
    """As Netlify's Pretty URLs: each link is from the top, in lower case, and has no .html."""

    def pretty(link):
        address = urljoin(quote(PREFIX + path), re.sub(r"(^|/)index$", r"\1./", link[2]).lower())
        return f"{link[1]}'{address}{link[3]}'"

    links = r'(<a [^>]*?href=)"([^":?#]*)\.html([^"]*)"'
    return re.sub(links, pretty, page.decode()).encode()


@dataclass
class Site:
    """A test may change `files` and `types` while it is served. `sent` has paths and sizes."""

    files: dict
    gzip: bool = False
    bits_a_second: float = 0  # shared by all its connections; 0 is no limit
    dated: bool = True  # or else no header says how a file may be cached
    pretty: bool = False  # rewrites pages' links, and sends x.html on to x
    is_down: bool = False  # hangs up, which a service worker too takes for no network
    url: str = ""
    types: dict = field(default_factory=TYPES.copy)
    sent: list = field(default_factory=list)

    def page(self, name):
        return f"{self.url}/{name}.html"


@contextmanager
def serving(files, **options):
    site, line = Site(dict(files), **options), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            if site.is_down:
                self.close_connection = True
                return None
            path = unquote(urlsplit(self.path).path).removeprefix(PREFIX)
            if site.pretty and path.endswith(".html"):
                self.send_response(308)
                self.send_header(
                    "Location", re.sub(r"((?<=/)index)?\.html", "", self.path, count=1)
                )
                self.send_header("Content-Length", 0)
                return self.end_headers()
            path += "index.html" if not path or path.endswith("/") else ""
            if site.pretty:
                path = next((one for one in site.files if one.lower() == f"{path}.html"), path)
            if path in (BLANK, "/favicon.ico"):  # A page that names no icon is asked for one.
                data = b""
            elif (data := site.files.get(path)) is None:
                return self.send_error(404)
            if site.pretty and path.endswith(".html"):
                data = with_pretty_links(data, path)
            self.send_response(200)
            kind = site.types.get(path.rpartition(".")[2]) or mimetypes.guess_type(path)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            if site.gzip:
                data = compressed(data)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(data))
            if site.dated:
                old = "Mon, 01 Jan 2024 00:00:00 GMT"
                date = old if "static/" in path else self.date_time_string()
                self.send_header("Last-Modified", date)
            self.end_headers()
            if self.command == "HEAD":
                return None
            site.sent.append((path, len(data)))
            for start in range(0, len(data), PIECE):
                if site.bits_a_second:
                    with line:
                        time.sleep(8 * len(data[start : start + PIECE]) / site.bits_a_second)
                self.wfile.write(data[start : start + PIECE])

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """A page that is closed hangs up on its downloads."""

    with Server(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}{PREFIX.replace(' ', '%20').rstrip('/')}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()
