"""CodeMirror as one module, for the pages that show their Python."""

from pathlib import Path

from gofish.hosts.site.build.cache import Files, pinned
from gofish.hosts.site.build.deno import run_script, script
from gofish.hosts.site.build.install import CantFetch, installed, versions

# Of what `_bundle` gives, by which a copy is checked.
DIGEST = "e10efebea046ea7e492365423f4f6444f2aad160d2e9c0baaf4f3a8090addc21"
KEPT_NAME = f"editor-{DIGEST[:24]}.zip"
BUNDLER = "esbuild-wasm"
NOTICES = "codemirror.txt"


def editor_files(runtime: Path | None = None) -> Files:
    """The script and its licences, or nothing if `runtime` lacks them and they can't be fetched."""
    try:
        return pinned(KEPT_NAME, DIGEST, _bundle, runtime)
    except CantFetch as refusal:
        if runtime is None:
            raise
        reason = str(refusal).rpartition("\n")[2].partition(". ")[0]
        print(
            f"{reason}, and {runtime} has no editor. So this site has none. For one, give "
            "--runtime a copy of the cache folder of a computer that has built the site."
        )
        return {}


def _bundle() -> Files:
    """The same bytes anywhere, since the bundler is pinned too."""
    with installed("codemirror") as folder:
        for name, text in script("bundle-editor.js").items():
            (folder.parent / name).write_bytes(text)
        run_script(folder.parent, "bundle the editor")
        notices = (
            f"{name} {version}\n\n{(folder / name / 'LICENSE').read_text('utf-8').strip()}\n"
            for name, version in versions("codemirror").items()
            if name != BUNDLER
        )
        return {
            "codemirror.js": (folder.parent / "codemirror.js").read_bytes(),
            NOTICES: f"\n{'-' * 72}\n".join(notices).encode(),
        }
