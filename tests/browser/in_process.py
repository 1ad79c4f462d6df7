"""The site's pages, joined to real `Screen`s in this process: no kernel, and no Pyodide.

Every script and style is the product's. Only the line to the worker is replaced.
"""

import hashlib

from gofish.hosts.site.build.assemble import site_files
from gofish.hosts.site.learner import LearnersPage
from gofish.hosts.site.worker import Page
from gofish.i18n.language import speaking

STAND_IN = """globalThis.PythonInTheTest = class {
    isReady = true;
    constructor({ hear }) {
        this.call = async (...given) => {
            const [news, result] = await callPython(this.isLearners, ...given);
            for (const one of news) hear(JSON.parse(one));
            return result;
        };
    }
    open = (isLearners = false) => ((this.isLearners = isLearners), this.call("open"));
    run = (...cell) => this.call("run", document.documentElement.lang, ...cell).then(JSON.parse);
    choose = (name, chosen) => this.call("choose", name, JSON.stringify(chosen)).then(JSON.parse);
    script = (code) => this.call("script", code);
    stop() {}
}"""
# A script for a page's start. Only Pyodide can be stopped, or run out of memory, with no harm done.
REAL_LEARNER = "globalThis.hasRealLearner = true;"
STARTS = {
    "/site/site.js": b"new PythonInTheTest(",
    "/site/code/runner.js": b"new (globalThis.hasRealLearner ? Python : PythonInTheTest)(",
}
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
    files = dict(files)
    for ending, start in STARTS.items():
        [path] = [path for path in files if path.endswith(ending)]
        changed = files[path].replace(b"new Python(", start)
        assert changed != files[path], f"{ending} starts Python in another way now"
        old, new = (hashlib.sha256(one).hexdigest().encode() for one in (files[path], changed))
        files |= {path: changed, "service-worker.js": files["service-worker.js"].replace(old, new)}
    return files


def pages_of(notebooks, language="en", runtime=NO_RUNTIME, editor=None):
    """The joined site of some other notebooks, which is quick to build."""
    return joined(site_files(notebooks, runtime, editor or {}, {}, [language]))


def supply_python(context):
    """Answers the joined pages of a browser context, whenever the test waits on Playwright."""
    pages, news = {}, []

    def answer(key, what, *given):
        if what == "open":
            pages[key] = LearnersPage(news.append) if key[1] else Page()
            return None
        if what != "run":
            return getattr(pages[key], what)(*given)
        with speaking(given[0]):
            return pages[key].run(*given[1:])

    def call(source, is_learners, *message):
        news.clear()
        result = answer((source["page"], is_learners), *message)
        return [[*news], result]

    context.expose_binding("callPython", call)
    context.add_init_script(STAND_IN)
