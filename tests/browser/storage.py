"""All that the browser tests know of where, and under which keys, a learner's place is kept."""

import json

from browser.harness import wait_until

BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
FILL = "Storage.prototype.setItem = () => { throw new Error('full') }"
ACTIVITY = "activity.{page}.ipynb#{cell}"
WORK = """async (call) => {
    const { src } = document.querySelector("[src$='/languages.js']");
    const { href } = new URL("../work/work.js", src);
    return (await import(href))[call[0]](...call.slice(1));
}"""


def kept(page, name, /, **place):
    """A kept place, once there is one."""
    key = ACTIVITY.format(**place) if place else name
    return json.loads(wait_until(lambda: page.evaluate(WORK, ["readText", key])))


def keep(page, name, value, /, **place):
    """`value` is data, or else the very text to keep."""
    text = value if isinstance(value, str) else json.dumps(value)
    page.evaluate(WORK, ["keepText", ACTIVITY.format(**place) if place else name, text])


def record(page):
    return page.evaluate(WORK, ["record"])


def missed(page):
    return page.evaluate(WORK, ["missed", record(page)])


def already_kept(name, value):
    """A script for a page's start, as if version 1 had kept this."""
    slot = f"sessionStorage['gofish.{name}']"
    return f"if (location.host) {slot} ??= {json.dumps(json.dumps(value))};"


def restore(page, texts, for_good=False):
    """Puts back what an earlier release kept, under that release's keys."""
    store = "localStorage" if for_good else "sessionStorage"
    page.evaluate(f"texts => {{ Object.assign({store}, texts) }}", texts)


def everything(page):
    """What is kept for the tab, and what is kept for good."""
    return page.evaluate("[sessionStorage, localStorage].map((store) => ({ ...store }))")


def clear(page):
    page.evaluate("[sessionStorage, localStorage].forEach((store) => store.clear())")


def wait_for_an_empty_outbox(page):
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':outbox.'))")
