"""`gofish app`: the course in a browser, for one learner, a class or the public."""

import argparse
import asyncio
import errno
import os
import re
import socket
import threading
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Network

from tornado.netutil import bind_sockets

from gofish.cli.options import is_free, port_number, user_path
from gofish.errors import CommandError
from gofish.hosts.app.hosting import Hosting
from gofish.hosts.app.sharing import (
    NOBODY_YET_SECONDS,
    Sharing,
    data_folder,
    likeliest_first,
    own_addresses,
)
from gofish.pages.notebooks import chosen_course

PORT = 8866
MAX_PAGES = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=port_number, default=PORT, metavar="P", help="default: %(default)s")
    add("--no-browser", action="store_true", help="do not open a browser")
    audience = parser.add_mutually_exclusive_group().add_argument
    audience("--share", action="store_true", help="let a class on this network join, with a code")
    audience("--public", action="store_true", help="no join code: a demo behind a reverse proxy")
    add(
        "--class",
        dest="class_name",
        metavar="NAME",
        help="with --share: the class to open or make (default: the one last open)",
    )
    add("--host", metavar="ADDRESS", help="with --share or --public: the address to listen on")
    add("--base-url", type=_base_url, default="/", metavar="/PREFIX/", help="a path prefix")
    add(
        "--max-pages",
        type=_page_count,
        default=MAX_PAGES,
        metavar="N",
        help="how many pages may be open at once (default: %(default)s)",
    )
    add(
        "--notebooks", type=user_path, metavar="FOLDER", help="serve your own copy, from gofish lab"
    )
    add(
        "--embed-in",
        type=_origin,
        action="append",
        default=[],
        metavar="SITE",
        help="with --public: a site that may show the app in a frame; give it again for more",
    )
    add(
        "--trusted-proxy",
        type=_proxy,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="with --public: the address or network of a proxy that is not on this computer",
    )


def _origin(text: str) -> str:
    """A browser tells sites apart by scheme, host and port, so a page's path is dropped."""
    pattern = r"(https?://)?((?:\*\.[\w-]+\.)?[\w-]+(?:\.[\w-]+)*(?::\d{1,5})?)(?:[/?#]\S*)?"
    if not (found := re.fullmatch(pattern, text.strip().lower(), re.ASCII)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a site such as https://school.example")
    return f"{found[1] or 'https://'}{found[2]}"


def _proxy(text: str) -> IPv4Network:
    with suppress(ValueError):
        if (network := IPv4Network(text.strip(), strict=False)).prefixlen:  # not everybody
            return network
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a proxy's IPv4 address or network, such as 10.0.0.5 or 10.0.0.0/24"
    )


def _base_url(text: str) -> str:
    if not re.fullmatch(r"[\w.~%@/-]*", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /gofish/")
    return "/" + "".join(f"{part}/" for part in text.split("/") if part)


def _page_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _hosting(args: argparse.Namespace) -> Hosting:
    notebooks = chosen_course(args.notebooks)
    if args.host and not (args.share or args.public):
        raise CommandError("--host lets other computers in, so it needs --share or --public.")
    host = args.host or ("0.0.0.0" if args.share else "127.0.0.1")
    if ":" in host:
        raise CommandError(
            f"--host takes an IPv4 address with no port, such as 0.0.0.0, not {host!r}."
        )
    if args.class_name is not None and not args.share:
        raise CommandError("--class needs --share.")
    if (args.embed_in or args.trusted_proxy) and not args.public:
        raise CommandError("--embed-in and --trusted-proxy need --public.")
    return Hosting(
        notebooks,
        host,
        args.port,
        args.base_url,
        args.max_pages,
        args.public,
        embedders=tuple(args.embed_in),
        proxies=tuple(args.trusted_proxy),
    )


def _sharing(hosting: Hosting, name: str) -> Sharing:
    addresses = likeliest_first(own_addresses()) if hosting.host == "0.0.0.0" else [hosting.host]
    if not addresses:
        raise CommandError("This computer is on no network. Join the class's Wi-Fi, and try again.")
    try:
        return Sharing(
            [f"http://{one}:{hosting.port}{hosting.base_url}" for one in addresses], name
        )
    except (ValueError, OSError) as error:
        raise CommandError(
            f"The class could not be opened. {error}\nClasses are in {data_folder()}. "
            "--class NAME opens another, and GOFISH_DATA names another folder."
        ) from None


def _listen(hosting: Hosting) -> list[socket.socket]:
    host, port = hosting.host, hosting.port
    way_out = f"Choose another: gofish app --port {PORT + 1 + (port == PORT + 1)}"
    was_free = is_free(port, *(likeliest_first(own_addresses())[:1] if host == "0.0.0.0" else ()))
    try:
        sockets = bind_sockets(port, host, backlog=1024)
        if was_free:
            return sockets
        sockets[0].close()
    except PermissionError:
        raise CommandError(f"This computer does not let you use port {port}. {way_out}") from None
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            advice = "Leave --host out, or try 0.0.0.0."
            raise CommandError(f"{host} is not an address of this computer. {advice}") from None
    raise CommandError(
        f"Port {port} is already in use. Go Fish may be running in another window: "
        f"try {hosting.address}\nIf not, another program has the port. {way_out}"
    )


def _announce(hosting: Hosting, may_open_browser: bool) -> None:
    address = hosting.address
    if hosting.sharing:
        hosting.sharing.announce()
        print(f"For the projector: {address}board/projector")
        address += f"board?key={hosting.sharing.key}"
        asyncio.get_running_loop().call_later(NOBODY_YET_SECONDS, hosting.sharing.advise)
    else:
        print(f"Go Fish is ready at {address}")

    def show() -> None:
        """This window may be on the projector, so the key is printed only if it must be."""
        if not (may_open_browser and webbrowser.open(address)) and hosting.sharing:
            print(f"Your class board, which is not for pupils: {address}")

    if may_open_browser:
        threading.Thread(target=show, daemon=True).start()
    else:
        show()
    print("Keep this window open. Press Ctrl-C to stop.")


def run(args: argparse.Namespace) -> int:
    hosting = _hosting(args)
    sockets = _listen(hosting)
    hosting.sharing = _sharing(hosting, args.class_name or "") if args.share else None
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # Scripts must match this Python's widgets.
    from gofish.hosts.app.server import serve

    serve(hosting, sockets, lambda: _announce(hosting, not (args.no_browser or args.public)))
    print("Go Fish has stopped.")
    return 0
