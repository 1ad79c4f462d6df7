"""Fetching npm's packages. Each folder in locks/ is a Deno project, whose lock file pins them."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import scratch
from gofish.hosts.site.build.deno import NoDeno, deno

LOCKS = Path(__file__).with_name("locks")

# What Deno says, and what it means. The first match counts.
CAUSES = {
    r"checksum|integrity": "What the registry sent lacks the pinned hash, so it was not used.",
    r"certificate|UnknownIssuer": (
        "The download's certificate was refused. Check this computer's date. If the network "
        "inspects traffic, set DENO_CERT to its certificate's file."
    ),
    r"No space left|not enough space|quota exceeded": "The disk is full.",
    r"\b40[13]\b": "The registry refused. Check the sign-in in your .npmrc.",
    r"\b404\b|not exist|not found|not find": (
        "The registry does not have it. Check your .npmrc and NPM_CONFIG_REGISTRY."
    ),
    r"": "Check the internet connection, and your .npmrc and NPM_CONFIG_REGISTRY if you have them.",
}


class CantFetch(CommandError):
    """There is no Deno, or the registry did not give what is pinned."""


def versions(project: str) -> dict[str, str]:
    """The version of each package in a project's lock file."""
    lock = json.loads((LOCKS / project / "deno.lock").read_bytes())
    return dict(exact.rsplit("@", 1) for exact in lock["npm"])


@contextmanager
def installed(project: str) -> Iterator[Path]:
    """A node_modules folder, for a while. Deno reads the user's npm settings, and checks hashes."""
    layout = ("--node-modules-dir=manual", "--node-modules-linker=hoisted")
    lack = f"Can't fetch {project} from npm."
    advice = "With no network, give --runtime a copy (see docs/site.md)."
    with scratch({file.name: file.read_bytes() for file in (LOCKS / project).iterdir()}) as folder:
        try:
            said = deno("install", "--quiet", "--frozen", *layout, folder=folder)
        except NoDeno as why:
            raise CantFetch(f"{lack} {why} {advice}") from None
        if said:
            cause = next(cause for sign, cause in CAUSES.items() if re.search(sign, said))
            raise CantFetch(f"{said}\n\n{lack} {cause} {advice}")
        yield folder / "node_modules"
