"""How one run of the app is hosted: which notebooks, at what address, and for whom."""

from dataclasses import dataclass
from ipaddress import IPv4Network
from pathlib import Path

from gofish.classroom.classroom import Classroom
from gofish.hosts.app.sharing import Sharing


@dataclass
class Hosting:
    notebooks: Path
    host: str
    port: int
    base_url: str
    max_pages: int
    public: bool = False
    sharing: Sharing | None = None
    embedders: tuple[str, ...] = ()  # the origins of other sites that may show it in a frame
    proxies: tuple[IPv4Network, ...] = ()  # that are believed, besides one on this computer

    @property
    def classroom(self) -> Classroom | None:
        """With `--share`, the class that is open."""
        return self.sharing.classroom if self.sharing else None

    @property
    def private(self) -> bool:
        """Whether the app is for this computer's own user alone."""
        return not self.public and self.classroom is None

    @property
    def address(self) -> str:
        """Where a browser on this computer finds the app."""
        host = "127.0.0.1" if self.host == "0.0.0.0" else self.host
        return f"http://{host}:{self.port}{self.base_url}"
