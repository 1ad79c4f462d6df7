"""The licences of all that a site ships, as a page and the texts that it links to."""

from importlib import metadata
from pathlib import Path

from markupsafe import Markup

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import Files
from gofish.hosts.site.build.editor import NOTICES
from gofish.hosts.site.build.pyodide import VERSION as PYODIDE

HERE = Path(__file__).resolve().parent
SOURCE = f"https://github.com/pyodide/pyodide/tree/{PYODIDE}"

# By the name of its text: what it is, and its licence.
PARTS = {
    "gofish": ("Go Fish Notebooks: the code, words and drawings", "MIT"),
    "pyodide": (f"Pyodide {PYODIDE}", "Mozilla Public License 2.0"),
    "python": ("Python 3.14 and its standard library", "Python Software Foundation License 2"),
    "python-parts": ("Others' code within Python, such as the Mersenne Twister", "Various"),
    "segno": ("Segno", "BSD, 3 clauses"),
    "ftfy": ("ftfy", "Apache 2.0"),
    "wcwidth": ("wcwidth", "MIT"),
    "openpyxl": ("openpyxl", "MIT"),
    "et_xmlfile": ("et_xmlfile", "MIT, and Python's licence"),
    "codemirror": ("CodeMirror, Lezer and their helpers", "MIT"),
    "emscripten": ("Emscripten, with MiniLZ4", "MIT"),
    "musl": ("musl", "MIT"),
    "bzip2": ("bzip2", "bzip2"),
    "expat": ("Expat", "MIT"),
    "hacl": ("HACL*", "MIT"),
    "libffi": ("libffi", "MIT"),
    "liblzma": ("liblzma", "BSD, no clauses"),
    "libmpdec": ("libmpdec", "BSD, 2 clauses"),
    "llvm": ("LLVM's runtime libraries", "Apache 2.0, with LLVM's exceptions"),
    "stackframe": ("Ports of stackframe and error-stack-parser", "MIT"),
    "zlib": ("zlib", "zlib"),
    "zstd": ("Zstandard", "BSD, 3 clauses"),
}
INSTALLED = ("segno", "ftfy", "wcwidth", "openpyxl", "et_xmlfile")
PAGE = Markup("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Licences</title>
<style>
body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: auto; padding: 1rem }}
th, td {{ text-align: left; vertical-align: top; padding: .3rem 1rem .3rem 0 }}
</style>
<main>
<p><a href="index.html">Back to the course</a>
<h1>Licences</h1>
<table>
<tr><th scope="col">Part<th scope="col">Licence
{rows}
</table>
<h2>Pyodide's source</h2>
<p>You can get <a href="{source}">Pyodide's source code</a> from its makers, under the Mozilla
Public License 2.0. We have not edited its code. We have left out some of Python's standard library,
compiled some to bytecode, emptied the list of packages, and added <code>sitecustomize.py</code>,
which shortens its start.
<h2>What is not certain</h2>
<p>Pyodide's package holds no licence texts, and no list of what is compiled into it. The parts from
Emscripten down were found by looking in its files. Their texts, and Python's, come from other
releases of the same projects, so years and names may differ.
<p>It also holds SQLite, which is in the public domain, and hiwire, a library made for Pyodide. We
found no separate text for hiwire. Pyodide's source says where it comes from.
</main>
</html>
""")
ROW = Markup('<tr><td>{}<td><a href="licences/{}.txt">{}</a>')


def licence_files(editor: Files) -> Files:
    """licences.html, and a folder of texts."""
    texts = {path.stem: path.read_bytes() for path in (HERE / "licence-texts").glob("*.txt")}
    texts["gofish"] = _installed("gofish-notebooks")
    texts |= {name: _installed(name) for name in INSTALLED}
    texts["codemirror"] = editor.get(NOTICES, b"")
    parts = {name: part for name, part in PARTS.items() if texts[name]}
    rows = Markup("\n").join(ROW.format(what, name, terms) for name, (what, terms) in parts.items())
    return {
        "licences.html": PAGE.format(rows=rows, source=SOURCE).encode(),
        **{f"licences/{name}.txt": texts[name].replace(b"\r\n", b"\n") for name in parts},
    }


def _installed(package: str) -> bytes:
    for installation in metadata.distributions(name=package):
        files = [file for file in installation.files or () if file.name.startswith("LICEN")]
        if files:
            return b"\n".join(file.read_binary() for file in files)
    raise CommandError(f"{package} is installed without its licence. Install it again, with pip.")
