"""What lets a browser keep the site: a service worker with every file's hash, and a manifest."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).parents[3] / "web" / "site" / "root"
WORKER = "service-worker.js"


def with_offline_copy(
    files: Mapping[str, bytes], build: str, others: Sequence[str], needs_extras: bool
) -> dict[str, bytes]:
    """`files` must be all the rest of the site. `build` is the name that its pages give.

    `others` are the languages that have a folder of their own. With `needs_extras`, every copy
    holds the files that are otherwise kept only for Show the Python and the board.
    """
    own = [ROOT / "manifest.json", *ROOT.glob("icons/*.png")]
    site = {**files, **{file.relative_to(ROOT).as_posix(): file.read_bytes() for file in own}}
    hashes = {path: hashlib.sha256(site[path]).hexdigest() for path in sorted(site)}
    site |= {path: _stamped(site[path], hashes[path]) for path in site if path.endswith(".html")}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:10]
    names = {"build": build, "version": version, "others": [*others], "needsExtras": needs_extras}
    listed = json.dumps(names | {"hashes": hashes})
    site[WORKER] = f"self.gofishSite = {listed};\n".encode() + (ROOT / WORKER).read_bytes()
    return site


def listed_hashes(folder: Path) -> dict[str, str]:
    """Those in the service worker of a built site, if it has one."""
    script = (folder / WORKER).read_text("utf-8") if (folder / WORKER).is_file() else ""
    return dict(re.findall(r'"([^"]+)": "([0-9a-f]{64})"', script))


def _stamped(page: bytes, hash: str) -> bytes:
    """A page that a host has rewritten can still be told from a stale or a half-uploaded one."""
    end = next((page.rfind(tag) for tag in (b"</body>", b"</html>") if tag in page), len(page))
    return page[:end] + f'<template data-hash="{hash}"></template>\n'.encode() + page[end:]
