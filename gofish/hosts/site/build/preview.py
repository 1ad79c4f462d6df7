"""Shows this folder's Go Fish site on this computer: `python3 preview.py`, or `py preview.py`.

It needs only Python. The site itself does not use it.
"""

import argparse
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread

# Python's own list comes from the system, and some Windows machines call a script text/plain.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class Files(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        return TYPES.get(Path(str(path)).suffix, "application/octet-stream")

    def log_message(self, *_: object, **__: object) -> None:
        """A line for each file would scroll the address away."""


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128  # A page asks for dozens of scripts at once.

    def handle_error(self, *_: object, **__: object) -> None:
        """A page that is closed hangs up on its downloads."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    args = parser.parse_args()
    files = partial(Files, directory=str(Path(__file__).resolve().parent))
    # On a new port each time, the browser has no offline copy of an earlier build to show.
    with Server(("127.0.0.1", 0), files) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_address[1]}/"
        print(f"The site is at {address}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
