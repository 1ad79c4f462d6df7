"""What lets a browser keep the site: a service worker with every file's hash, and a manifest."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).parents[3] / "web" / "site" / "root"
WORKER = "service-worker.js"


def with_offline_copy(
    files: Mapping[str, bytes], build: str, others: Sequence[str] = ()
) -> dict[str, bytes]:
    """`files` must be all the rest of the site. `build` is the name that its pages give.

    `others` are the languages that have a folder of their own.
    """
    own = [ROOT / "manifest.json", *ROOT.glob("icons/*.png")]
    site = {**files, **{file.relative_to(ROOT).as_posix(): file.read_bytes() for file in own}}
    hashes = {path: hashlib.sha256(site[path]).hexdigest() for path in sorted(site)}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:10]
    listed = json.dumps({"build": build, "version": version, "hashes": hashes, "others": [*others]})
    site[WORKER] = f"self.gofishSite = {listed};\n".encode() + (ROOT / WORKER).read_bytes()
    return site
