"""What the site's worker loads, and how it is fetched. tests/run.py fills the cache first."""

import base64
import hashlib
import json
import os
import re
import socket
import tarfile
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pytest

from gofish import deal
from gofish.errors import CommandError
from gofish.hosts.site.build import cache, deno, editor, install, pyodide, runtime
from gofish.hosts.site.build.cache import digest, scratch, unzipped
from gofish.hosts.site.build.editor import editor_files
from gofish.hosts.site.build.licences import licence_files
from gofish.hosts.site.build.pyodide import pyodide_package
from gofish.hosts.site.build.runtime import python_files

ROOT = Path(__file__).resolve().parents[2]
SMALL = {
    "package.json": b'{"name": "pyodide", "version": "1.0.0"}',
    "pyodide.mjs": b"export {};",
}
needs_deno = pytest.mark.skipif(
    not Path(deno.sysconfig.get_path("scripts"), deno.PROGRAM).exists(), reason="no Deno"
)


@pytest.fixture(autouse=True)
def no_registry(monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{unused.getsockname()[1]}/")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.delenv("PIP_FIND_LINKS", raising=False)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("GOFISH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def archive_of(files):
    with tarfile.open(fileobj=(buffer := BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))
    return buffer.getvalue()


@pytest.fixture
def small(monkeypatch, empty_cache, tmp_path):
    """The archive of a small package that is pinned in Pyodide's place."""
    archive = archive_of(SMALL)
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()
    config = {"imports": {"pyodide": "npm:pyodide@1.0.0"}}
    lock = {
        "version": "5",
        "specifiers": {"npm:pyodide@1.0.0": "1.0.0"},
        "npm": {"pyodide@1.0.0": {"integrity": integrity}},
        "workspace": {"dependencies": ["npm:pyodide@1.0.0"]},
    }
    (project := tmp_path / "locks" / "pyodide").mkdir(parents=True)
    (project / "deno.json").write_text(json.dumps(config))
    (project / "deno.lock").write_text(json.dumps(lock))
    monkeypatch.setattr(install, "LOCKS", project.parent)
    monkeypatch.setattr(pyodide, "DIGEST", digest(SMALL))
    return archive


@pytest.fixture
def registry(monkeypatch, small):
    class Answer(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            dist = {"tarball": f"{server.url}pyodide/-/pyodide-1.0.0.tgz"}
            about = {"name": "pyodide", "versions": {"1.0.0": {"version": "1.0.0", "dist": dist}}}
            self.send_response(server.status)
            self.end_headers()
            is_archive = self.path.endswith(".tgz")
            self.wfile.write(server.archive if is_archive else json.dumps(about).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Answer) as server:
        server.asked, server.archive, server.status = [], small, 200
        server.url = f"http://127.0.0.1:{server.server_port}/"
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", server.url)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@needs_deno
def test_a_package_is_fetched_once_and_again_if_the_cache_is_damaged(registry, empty_cache):
    assert pyodide_package() == SMALL
    registry.asked.clear()
    assert pyodide_package() == SMALL
    assert not registry.asked
    [kept] = empty_cache.iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"export", b"import"))
    assert pyodide_package() == SMALL
    assert registry.asked


@needs_deno
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"archive": archive_of({**SMALL, "pyodide.mjs": b"other"})}, "lacks the pinned hash"),
        ({"status": 404}, "does not have it"),
        ({"status": 401}, "sign-in"),
    ],
)
def test_a_failed_download_names_its_cause_and_keeps_nothing(registry, empty_cache, change, cause):
    vars(registry).update(change)
    with pytest.raises(CommandError, match=cause):
        pyodide_package()
    assert not list(empty_cache.iterdir())


@needs_deno
def test_with_no_network_the_message_offers_a_copy(small):
    with pytest.raises(CommandError, match=r"internet connection.*--runtime"):
        pyodide_package()


def test_a_copy_is_an_archive_a_folder_or_a_cache(small, tmp_path, empty_cache):
    (tmp_path / "p.tgz").write_bytes(small)
    cache.keep(pyodide.KEPT_NAME, SMALL)
    with scratch({f"package/{name}": SMALL[name] for name in SMALL}) as unpacked:
        (unpacked / "package" / ".DS_Store").touch()
        for copy in (tmp_path / "p.tgz", unpacked, unpacked / "package", empty_cache):
            assert pyodide_package(copy) == SMALL
        (unpacked / "package" / "pyodide.mjs").write_text("other")
        with pytest.raises(CommandError, match="lacks the pinned hash"):
            pyodide_package(unpacked)


def test_a_bad_copy_is_refused_with_its_cause(small, tmp_path):
    (tmp_path / "cut.tgz").write_bytes(small[:60])
    for name, cause in {"cut.tgz": "not a whole", "absent": "Can't read", ".": "holds no"}.items():
        with pytest.raises(CommandError, match=cause):
            pyodide_package(tmp_path / name)


def test_a_cache_that_cannot_be_written_is_named(empty_cache):
    empty_cache.touch()
    with pytest.raises(CommandError, match="GOFISH_CACHE"):
        cache.keep("a.zip", SMALL)


def test_work_is_done_again_only_when_its_inputs_change(empty_cache):
    assert cache.remembered("work", {"a": b"1"}, lambda: SMALL) == SMALL
    assert cache.remembered("work", {"a": b"1"}, dict) == SMALL
    assert cache.remembered("work", {"a": b"2"}, lambda: {"b": b""}) == {"b": b""}


@pytest.fixture(scope="module")
def built():
    return python_files()


def unwrapped(files):
    return files | {name: unzipped(files[name])["inside.zip"] for name in files if ".zip" in name}


def in_pyodide(files, *codes, before=""):
    """What each piece of code ends with. All but the first have the rest of the library."""
    script = f"""
        {before}
        const {{ loadPyodide }} = await import("./pyodide.mjs");
        const python = await loadPyodide({{ indexURL: import.meta.dirname + "/" }});
        const [first, ...others] = {json.dumps(codes)};
        python.FS.writeFile("/lib/course.zip", Deno.readFileSync("course.zip"));
        python.runPython("import sys; sys.path.append('/lib/course.zip')");
        const answers = [python.runPython(first)];
        python.FS.writeFile("/lib/more.zip", Deno.readFileSync("more_stdlib.zip"));
        python.runPython("import sys; sys.path.append('/lib/more.zip')");
        for (const code of others) answers.push(await python.runPythonAsync(code));
        Deno.writeTextFileSync("answers", JSON.stringify(answers));
        Deno.exit();
    """
    with scratch({**unwrapped(files), "script.mjs": script.encode()}) as folder:
        deno.run_script(folder, "run the test")
        return [json.loads(one) for one in json.loads((folder / "answers").read_bytes())]


FIRST = """
import json, sys, time, traceback
import gofish.hosts.site.worker
from gofish import Rules, deal
from gofish.players.faults import raising_line

def caught(code):
    try:
        exec(compile(code, "<cell>", "exec"), globals())
    except Exception as error:
        return error

def blamed(code):
    place = raising_line(caught(code))
    return place[0].co_filename, place[1]

json.dumps({
    "hand": str(deal(seed=42).hand("You")),
    "rules": str(caught("Rules(named_card=1)")),
    "blamed": [
        blamed("import random\\nrandom.choice([])"),
        blamed("pass\\ndeal().ask('nothing')"),
    ],
    "hint": traceback.format_exception(caught("[].apend(1)"))[-1],
    "lazy": [time.strptime("2001", "%Y")[0], "é".encode("cp1252").hex()],
    "doc": deal.__doc__.split()[:3],
    "asyncio": "asyncio" in sys.modules,
})
"""
LEARNERS = """
import asyncio, csv, decimal, doctest, fractions, pickle, pprint, pydoc, timeit, unittest.mock, uuid
await asyncio.sleep(0)
json.dumps(blamed("import statistics\\nstatistics.mean([])"))
"""


def works(answers):
    assert answers["hand"] == str(deal(seed=42).hand("You"))
    assert "must be True or False" in answers["rules"]
    assert answers["blamed"] == [["<cell>", 2]] * 2
    assert "Did you mean: 'append'" in answers["hint"]
    assert answers["lazy"] == [2001, "e9"]
    assert answers["doc"] == deal.__doc__.split()[:3]
    assert not answers["asyncio"]


# Notes each module that is compiled with one of wasm-GC's ways to test or cast a reference.
WATCH_GC = """
    globalThis.withGc = [];
    const { compile, Module } = WebAssembly;
    const noted = (bytes) => {
        if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] >> 2 === 5)) withGc.push(bytes);
        return bytes;
    };
    WebAssembly.compile = (bytes) => compile(noted(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(noted(bytes)) });
"""


@needs_deno
@pytest.mark.parametrize(("then", "modules"), [("", 2), ("refuseGc();", 0)])
def test_python_works_for_pages_and_learners_with_or_without_wasm_gc(built, then, modules):
    """Pages need only the first library. wasm-GC crashes older iPads."""
    guard = (ROOT / "gofish/web/site/wasm-gc.js").read_text("utf-8")
    count = "import js; json.dumps(js.withGc.length)"
    codes = (FIRST, count, LEARNERS) if modules else (FIRST, count)
    first, compiled, *learners = in_pyodide(built, *codes, before=WATCH_GC + guard + then)
    works(first)
    assert learners == [["<cell>", 2]] * bool(modules)
    assert compiled == modules


@needs_deno
def test_the_first_library_is_bytecode_with_nothing_of_the_server(built):
    files = unwrapped(built)
    start, more = (unzipped(files[f"{name}_stdlib.zip"]) for name in ("python", "more"))
    assert {"random.pyc", "gofish/course.pyc"}.isdisjoint(start)
    first = start | unzipped(files["course.zip"])
    assert {"gofish/course.pyc", "gofish/engine/built_in/animals.json"} <= {*first}
    unwanted = r".*\.py$|gofish/(cli|pages|web|widgets|hosts/(app|jupyter|site/build))|asyncio"
    assert [name for name in first if re.match(unwanted, name)] == []
    assert {*map(runtime._top, first)}.isdisjoint(map(runtime._top, more))


@needs_deno
def test_with_no_deno_a_copy_still_builds_and_says_what_it_lacks(
    monkeypatch, tmp_path, request, capsys
):
    package = pyodide_package()
    with monkeypatch.context() as without, scratch(package) as copy:
        without.setenv("GOFISH_CACHE", str(tmp_path))
        without.setattr(deno, "PROGRAM", "absent")
        deno._find.cache_clear()
        request.addfinalizer(deno._find.cache_clear)
        files = python_files(copy)
        assert editor_files(copy) == {}
        with pytest.raises(CommandError, match="pip could not get one"):
            python_files()
    said = capsys.readouterr().out
    assert "not precompiled" in said
    assert "no editor" in said
    deno._find.cache_clear()
    works(*in_pyodide(files, FIRST))


def test_a_copy_of_the_cache_gives_the_editor_and_a_changed_one_is_refused(monkeypatch, tmp_path):
    files, copy = editor_files(), cache.cache_folder()
    monkeypatch.setenv("GOFISH_CACHE", str(tmp_path / "cache"))
    assert editor_files(copy) == files != {}
    (tmp_path / editor.KEPT_NAME).write_bytes(cache.zipped({**files, "codemirror.js": b"other"}))
    with pytest.raises(CommandError, match="lacks the pinned hash"):
        editor_files(tmp_path)


@needs_deno
def test_the_editor_exports_what_pages_use():
    files = editor_files()
    names = "EditorState, EditorView, history, indentUnit, python, classHighlighter, tags"
    script = f'import {{ {names} }} from "./codemirror.js";'
    with scratch({**files, "script.mjs": script.encode()}) as folder:
        deno.run_script(folder, "import the editor")


def test_every_licence_is_linked_and_every_link_has_its_text():
    files = licence_files(editor_files())
    page = files.pop("licences.html").decode()
    assert {*re.findall(r'href="(licences/[^"]+)"', page)} == {*files}
    assert b"Mozilla Public License Version 2.0" in files["licences/pyodide.txt"]
    assert b"Lars Heuer" in files["licences/segno.txt"]
    for name, version in install.versions("codemirror").items():
        is_there = f"{name} {version}".encode() in files["licences/codemirror.txt"]
        assert is_there or name == editor.BUNDLER
    assert b"codemirror" not in licence_files({})["licences.html"]


def test_the_locks_name_no_registry():
    locks = [file.read_text("utf-8") for file in install.LOCKS.glob("*/deno.lock")]
    assert ["://" in lock for lock in locks] == [False, False]


def test_pip_is_asked_for_the_deno_of_the_site_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["optional-dependencies"]["site"][0].startswith(f"{deno.REQUIREMENT};")
