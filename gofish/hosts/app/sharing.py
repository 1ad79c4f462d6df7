"""`--share`: the saved classes, the ways into the open one, and word of who has joined."""

import io
import ipaddress
import os
import re
import secrets
import socket
from collections.abc import Iterable
from pathlib import Path

import platformdirs
import psutil
import segno

from gofish.classroom.classes import Classes
from gofish.classroom.classroom import Classroom
from gofish.files import write_whole
from gofish.hosts.app.access.join_code import Throttle
from gofish.hosts.app.terminal import takes_colours
from gofish.i18n import N_

NOBODY_YET_SECONDS = 120
IF_NOBODY_JOINS = (
    N_("Check that the device is on the same Wi-Fi as this computer, and not on mobile data."),
    N_("Let Python accept incoming connections in this computer's firewall, and turn off any VPN."),
    N_(
        "Guest and school Wi-Fi often keeps devices apart. Try a phone's hotspot or a spare router."
    ),
    N_("If nothing helps, play on the projector, and use the paper version: gofish print"),
)
# Adapters that lead to virtual machines, containers and VPNs, not to the classroom.
VIRTUAL = r"docker|br-|bridge|veth|virbr|vm|vbox|virtualbox|u?tun|tap|wg|tailscale|zt|.*vpn"
WIRELESS, WIRED = r"wi.?fi|wl|wireless|en0", r"eth|en"
WHITE_ON_BLACK = "\033[38;5;231;48;5;16m{}\033[0m"  # two colours that no theme changes


def own_addresses() -> list[tuple[str, str]]:
    """The name and IPv4 address of each of this computer's adapters that is up."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses at which another device might reach this computer."""
    ranked = [
        (
            bool(re.match(VIRTUAL, name.lower())) or ip.is_link_local,
            address.endswith(".1"),  # its own network: Windows may call VirtualBox's "Ethernet 2"
            not re.match(WIRELESS, name.lower()),
            not re.match(WIRED, name.lower()),  # A VPN can have any name.
            not ip.is_private,
            address,
        )
        for name, address in adapters
        if not (ip := ipaddress.ip_address(address)).is_loopback
    ]
    return [address for *_, address in sorted(ranked)]


def data_folder() -> Path:
    named = os.environ.get("GOFISH_DATA")
    usual = platformdirs.user_data_path("gofish-notebooks", appauthor=False) / "classes"
    return Path(named).expanduser().absolute() if named else usual


def _secret(file: Path) -> bytes:
    """What signs the cookies. It is kept, so that open pages are still known after a restart."""
    write_whole(file, secrets.token_bytes(32), mode=0o600)
    kept = file.read_bytes()
    return kept if len(kept) == 32 else secrets.token_bytes(32)


class Sharing:
    """It tells the teacher, in the terminal, how joining goes."""

    def __init__(self, homes: list[str], name: str) -> None:
        self.classes = Classes(data_folder(), homes, name)
        self.secret = _secret(data_folder() / "secret")
        self.run = secrets.token_hex(4)  # by which a page knows that the app has started again
        self.throttle = Throttle()
        self.key, self.key_throttle = secrets.token_hex(16), Throttle()  # the teacher's
        self.devices = 0
        self._has_own_browser = False
        self._own = {"127.0.0.1", *(address for _, address in own_addresses())}

    @property
    def classroom(self) -> Classroom:
        return self.classes.current

    def announce(self) -> None:
        links, name = self.classroom.links, self.classes.name
        print(f'The class "{name}" is saved as it goes, in {self.classes.file(name)}')
        print(f"\nPupils open this link, or scan the square:\n\n    {links[0]}\n")
        qr = segno.make(links[0], micro=False, error="m")
        qr.terminal(square := io.StringIO(), compact=True)  # Its ink is the light part.
        paint = WHITE_ON_BLACK if takes_colours() else "{}"
        print("\n".join(map(paint.format, square.getvalue().splitlines())))
        print(f"The join code is {self.classroom.code}.")
        for link in links[1:]:
            print(f"On this computer's other network, the link is {link}")

    def joined(self, address: str) -> None:
        if address in self._own:
            if not self.devices and not self._has_own_browser:
                print("A browser on this computer has joined. Now try the link on another device.")
            self._has_own_browser = True
            return
        self.devices += 1
        if self.devices == 1:
            print("The first device has joined, so the network lets pupils in.")

    def advise(self) -> None:
        if not self.devices:
            print("No other device has joined yet. If one has tried:")
            print("\n".join(f"  - {tip}" for tip in IF_NOBODY_JOINS))
