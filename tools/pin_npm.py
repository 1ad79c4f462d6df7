"""Write pins.json: the version and hashes of each npm package that the site needs.

It also gathers the editor's licences. Change a version below, and run this.
It asks the registry, so it is not among the tests.
"""

import json
import sys
from pathlib import Path

from gofish.hosts.site.build import editor, npm
from gofish.hosts.site.build.cache import digest, scratch
from gofish.hosts.site.build.deno import deno

ALONE = ("pyodide@314.0.8", "esbuild-wasm@0.25.12")  # What these depend on is for Node.js only.
WITH_DEPENDENCIES = (
    "@codemirror/commands@6.11.2",
    "@codemirror/lang-python@6.2.1",
    "@codemirror/language@6.13.1",
    "@codemirror/state@6.7.6",
    "@codemirror/view@6.44.3",
    "@lezer/highlight@1.2.5",
)
FILE = Path(npm.__file__).with_name("pins.json")
NOTICES = FILE.with_name("licence-texts") / "codemirror.txt"


def resolved(wanted: tuple[str, ...]) -> dict[str, str]:
    """Each `name@version` that these need, and its archive's hash."""
    with scratch({"deno.json": b"{}"}) as folder:
        if said := deno("add", *(f"npm:{one}" for one in wanted), "--save-exact", folder=folder):
            sys.exit(said)
        lock = json.loads((folder / "deno.lock").read_bytes())
    return {exact: entry["integrity"] for exact, entry in lock["npm"].items()}


def main() -> None:
    hashes = {exact: hash for exact, hash in resolved(ALONE).items() if exact in ALONE}
    pins = {}
    for exact, integrity in (hashes | resolved(WITH_DEPENDENCIES)).items():
        name, _, version = exact.rpartition("@")
        pins[name] = {"version": version, "integrity": integrity}
    fetched = npm.download(pins)
    for name, files in fetched.items():
        pins[name]["digest"] = digest(files)
    pinned = {"editor": digest(editor.bundle(fetched)), "packages": pins}
    FILE.write_text(json.dumps(pinned, indent=2) + "\n", "utf-8", newline="\n")
    notices = (
        f"{name} {pins[name]['version']}\n\n{files['LICENSE'].decode().strip()}\n"
        for name, files in fetched.items()
        if name not in ("pyodide", editor.BUNDLER)
    )
    NOTICES.write_text(f"\n{'-' * 72}\n".join(notices), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
