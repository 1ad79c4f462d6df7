"""The site's pages, joined to real `Screen`s in this process: no kernel, and no Pyodide.

Every script and style is the product's. Only the line to the worker is replaced.
"""

import hashlib
import json

from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.worker import Page
from gofish.i18n.language import speaking

STAND_IN = """globalThis.PythonInTheTest = class {
    #call = (...given) => callPython(...given).then(JSON.parse);
    isReady = true;
    open = () => this.#call("open");
    run = (cell, code) => this.#call("run", document.documentElement.lang, cell, code);
    choose = (name, chosen) => this.#call("choose", name, JSON.stringify(chosen));
}"""
NO_RUNTIME = {
    name: name.encode()
    for name in (
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        *("course.zip", "more_stdlib.zip", "board.zip", "readers.zip"),
    )
}


def joined(files):
    """A built site whose lessons ask the test for their Python."""
    [path] = [path for path in files if path.endswith("/site/site.js")]
    changed = files[path].replace(b"new Python(", b"new PythonInTheTest(")
    assert changed != files[path], "site.js starts Python in another way now"
    old, new = (hashlib.sha256(script).hexdigest().encode() for script in (files[path], changed))
    worker = files["service-worker.js"].replace(old, new)
    return {**files, path: changed, "service-worker.js": worker}


def pages_of(notebooks, language="en", runtime=NO_RUNTIME, editor=None):
    """The joined site of some other notebooks, which is quick to build."""
    return joined(site_files(notebooks, runtime, editor or {}, {}, [language]))


def supply_python(context):
    """Answers the joined pages of a browser context, whenever the test waits on Playwright."""
    pages = {}

    def call(source, what, *given):
        tab = source["page"]
        if what == "open":
            pages[tab] = Page()
            return json.dumps(None)
        if what == "choose":
            return pages[tab].choose(*given)
        language, *cell = given
        with speaking(language):
            return pages[tab].run(*cell)

    context.expose_binding("callPython", call)
    context.add_init_script(STAND_IN)
