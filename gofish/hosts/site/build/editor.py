"""CodeMirror as one module, for the pages that show their Python."""

from pathlib import Path

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import Files, scratch
from gofish.hosts.site.build.deno import run_script, script
from gofish.hosts.site.build.npm import PINNED, PINS, at_hand, keep_checked, packages

BUNDLER = "esbuild-wasm"
KEPT_NAME = f"editor-{PINNED['editor'][:24]}.zip"


def editor_files(runtime: Path | None = None) -> Files:
    """codemirror.js, or nothing if a copy at `runtime` lacks it and it can't be fetched."""
    if files := at_hand(KEPT_NAME, PINNED["editor"], runtime):
        return files
    try:
        files = bundle(packages(name for name in PINS if name != "pyodide"))
    except CommandError as refusal:
        if runtime is None:
            raise
        reason = str(refusal).rpartition("\n")[2].partition(". ")[0]
        print(
            f"{reason}, and {runtime} has no editor. So this site has none. For one, give "
            "--runtime a copy of the cache folder of a computer that has built the site."
        )
        return {}
    keep_checked(KEPT_NAME, PINNED["editor"], files, "The editor's bundle")
    return files


def bundle(fetched: dict[str, Files]) -> Files:
    """The same bytes anywhere, since the bundler is pinned too."""
    parts = {name: files for name, files in fetched.items() if name not in ("pyodide", BUNDLER)}
    bundler = fetched[BUNDLER]
    files = {f"{name}/{path}": parts[name][path] for name in parts for path in parts[name]}
    files |= {"esbuild.mjs": bundler["esm/browser.js"], "esbuild.wasm": bundler["esbuild.wasm"]}
    with scratch(files | script("bundle-editor.js")) as folder:
        run_script(folder, "bundle the editor")
        return {"codemirror.js": (folder / "codemirror.js").read_bytes()}
