"""`gofish app`: the course in a browser, for one learner, a class or the public."""

import argparse
import asyncio
import errno
import io
import os
import re
import sys
import threading
import webbrowser
from pathlib import Path

from tornado.netutil import bind_sockets

from gofish.app.options import Refusal, port_number
from gofish.app.pages import START, course_folder
from gofish.app.share import NOBODY_YET_SECONDS, Classroom, likeliest_first, own_addresses
from gofish.app.site import Site

PORT = 8866
MAX_PAGES = 60 if sys.platform == "win32" else 100  # Python on Windows watches 512 sockets at most.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=port_number, default=PORT, metavar="P", help="default: %(default)s")
    add("--no-browser", action="store_true", help="do not open a browser")
    audience = parser.add_mutually_exclusive_group().add_argument
    audience("--share", action="store_true", help="let a class on this network join, with a code")
    audience("--public", action="store_true", help="no join code: a demo behind a reverse proxy")
    add("--host", metavar="ADDRESS", help="with --share or --public: the address to listen on")
    add("--base-url", type=_base_url, default="/", metavar="/PREFIX/", help="a path prefix")
    add(
        "--max-pages",
        type=_page_count,
        default=MAX_PAGES,
        metavar="N",
        help="how many pages may be open at once (default: %(default)s)",
    )
    add("--notebooks", type=Path, metavar="FOLDER", help="serve your own copy, from gofish lab")


def _base_url(text: str) -> str:
    if not re.fullmatch(r"[\w.~%@/-]*", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /gofish/")
    return "/" + "".join(f"{part}/" for part in text.split("/") if part)


def _page_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _site(args: argparse.Namespace) -> Site:
    notebooks = (args.notebooks or course_folder()).expanduser().resolve()
    if not (notebooks / START).is_file():
        raise Refusal(f"There is no {START} in {notebooks}. `gofish lab FOLDER` makes a copy.")
    if args.host and not (args.share or args.public):
        raise Refusal("--host lets other computers in, so it needs --share or --public.")
    host = args.host or ("0.0.0.0" if args.share else "127.0.0.1")
    if ":" in host:
        raise Refusal(f"--host takes an IPv4 address with no port, such as 0.0.0.0, not {host!r}.")
    site = Site(notebooks, host, args.port, args.base_url, args.max_pages, args.public)
    if args.share:
        addresses = likeliest_first(own_addresses()) if host == "0.0.0.0" else [host]
        if not addresses:
            raise Refusal("This computer is on no network. Join the class's Wi-Fi, and try again.")
        site.classroom = Classroom(addresses, site.port, site.base_url)
    return site


def _why_not_listening(site: Site, error: OSError) -> str:
    way_out = f"Choose another: gofish app --port {PORT + 1 + (site.port == PORT + 1)}"
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {site.port} is already in use. Go Fish may be running in another window: "
            f"try {site.address}\nIf not, another program has the port. {way_out}"
        )
    if isinstance(error, PermissionError):
        return f"This computer does not let you use port {site.port}. {way_out}"
    return f"{site.host} is not an address of this computer. Leave --host out, or try 0.0.0.0."


def _announce(site: Site, open_browser: bool) -> None:
    address = site.address
    if site.classroom:
        site.classroom.announce()
        address += f"{site.classroom.code}/projector"
        print(f"For the projector: {address}")
        asyncio.get_running_loop().call_later(NOBODY_YET_SECONDS, site.classroom.advise)
    else:
        print(f"Go Fish is ready at {address}")
    print("Keep this window open. Press Ctrl-C to stop.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def run(args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    site = _site(args)
    try:
        sockets = bind_sockets(site.port, site.host, backlog=1024)
    except OSError as error:
        raise Refusal(_why_not_listening(site, error)) from None

    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # Scripts must match this Python's widgets.
    from gofish.app.server import serve  # Slow to import, so mistakes are answered first.

    serve(site, sockets, lambda: _announce(site, not (args.no_browser or args.public)))
    print("Go Fish has stopped.")
    return 0
