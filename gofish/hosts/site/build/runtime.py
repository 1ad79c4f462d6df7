"""The Python that the site's worker loads: Pyodide, its standard library and our package."""

import json
import re
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED

from gofish.hosts.site.build.cache import Files, remembered, scratch, unzipped, zipped
from gofish.hosts.site.build.deno import NoDeno, run_script, script
from gofish.hosts.site.build.pyodide import pyodide_package

PROGRAM = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
NOT_FOR_BROWSERS = re.compile(
    r"gofish/((cli|classroom|notebooks|pages|paper|rooms|web|hosts/(app|jupyter|site/build))/"
    r"|(__main__|widgets)\.py)"
)
# The board, and the readers of people's files: our packages, others', and more of Python's own.
LATER = {
    "board.zip": (("gofish.classroom", "gofish.rooms", "segno"), "email|http/[_c]|urllib"),
    "readers.zip": (("ftfy", "wcwidth", "openpyxl", "et_xmlfile"), "encodings/(cp|iso8|mac_r)"),
}
OF_NO_USE = re.compile(
    # Networks and other processes, which a worker can't reach.
    r"(email|ftplib|http|imaplib|mailbox|multiprocessing|netrc|poplib|smtplib|socketserver|wsgiref"
    r"|xmlrpc|urllib/(error|request|response|robotparser)|concurrent/futures/process"
    # Tools for installed programs, and second copies of what is built in.
    r"|__p?hello__|antigravity|compileall|importlib/metadata|modulefinder|plistlib|pyclbr|tabnanny"
    r"|zipapp|site-packages|_pydatetime|_pyio|importlib/_bootstrap(_external)?)\b"
    # All but the everyday encodings.
    r"|encodings/(?!__init__|aliases|ascii|charmap|cp437|cp1252|latin_1|utf_|idna|punycode|rot_13"
    r"|hex_|base64_|(raw_)?unicode_escape)"
)


def python_files(runtime: Path | None = None) -> Files:
    """The files that the worker loads from one folder. `runtime` is a copy of Pyodide to use.

    python_stdlib.zip has what Python imports as it starts, and course.zip the rest of what a page
    imports, both as bytecode. more_stdlib.zip has the rest of the standard library, as source,
    which is smaller. Append those two to `sys.path`. Only those that come `LATER` split a package.
    Each is `wrapped`.
    """
    pyodide = pyodide_package(runtime)
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    program = {name: pyodide[name] for name in PROGRAM}
    program["pyodide-lock.json"] = json.dumps(lock).encode()
    whole = unzipped(pyodide["python_stdlib.zip"])
    library = {name: source for name, source in whole.items() if not OF_NO_USE.match(name)}
    later = {}
    for archive, (packages, pattern) in LATER.items():
        more = {
            name: whole[name] for name in whole if name not in library and re.match(pattern, name)
        }
        later[archive] = wrapped(_sources(*packages) | more)
    library["sitecustomize.py"] = _source(Path(__file__).with_name("sitecustomize.py"))
    ours = _sources("gofish")
    ours = {name: source for name, source in ours.items() if not NOT_FOR_BROWSERS.match(name)}
    recipe = {"recipe": Path(__file__).read_bytes(), **program, **library, **ours, **_compiler()}
    try:
        archives = remembered("python", recipe, lambda: _precompiled(program, library, ours))
    except NoDeno as lack:
        print(f"{lack} So Python is not precompiled: the site works, but is slower to start.")
        archives = _archives(library, ours, {})
    return program | archives | later


def wrapped(files: Files) -> bytes:
    """A plain zip inside a compressed one, which web/site/archives.js takes off.

    Small files shrink much more together than one by one, and Python has nothing left to inflate.
    """
    return zipped({"inside.zip": zipped(files)}, ZIP_DEFLATED)


def _sources(*packages: str) -> Files:
    files = {}
    for package in packages:
        spec = find_spec(package)
        folder = Path(spec.origin if spec and spec.origin else package).parent
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".json") and not path.name.startswith("."):
                name = Path(*package.split("."), path.relative_to(folder)).as_posix()
                files[name] = _source(path)
    return files


def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _precompiled(program: Files, library: Files, ours: Files) -> Files:
    """The standard library is compiled apart, since it is most of the work and seldom changes."""
    inputs = program | library | _compiler()
    compiled = remembered("library", inputs, lambda: _compile(program, library, library))
    compiled |= _compile(program, compiled, ours)
    imported = {*compiled.pop("imported").decode().split(), "gofish"}
    at_start = {*compiled.pop("at_start").decode().split()}
    first = {name: code for name, code in compiled.items() if _top(name) in at_start}
    course = {name: code for name, code in compiled.items() if _top(name) in imported - at_start}
    more = {name: source for name, source in library.items() if _top(name) not in imported}
    return _archives(first, course, more)


def _top(name: str) -> str:
    return re.split("[./]", name)[0]


def _compile(program: Files, library: Files, sources: Files) -> Files:
    """The sources as bytecode, and the modules loaded `at_start`, and `imported` in all."""
    archives = {"python_stdlib.zip": zipped(library), "sources.zip": zipped(sources)}
    with scratch(program | archives | _compiler()) as folder:
        run_script(folder, "precompile Python")
        return unzipped((folder / "compiled.zip").read_bytes())


def _compiler() -> Files:
    inside = Path(__file__).with_name("precompile.py")
    return {**script("precompile.js"), inside.name: inside.read_bytes()}


def _archives(first: Files, course: Files, more: Files) -> Files:
    return {
        "python_stdlib.zip": wrapped(first),
        "course.zip": wrapped(course),
        "more_stdlib.zip": wrapped(more),
    }
