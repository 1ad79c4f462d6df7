"""All that the browser tests know of where, and under which keys, a learner's place is kept."""

import json

BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
FILL = "Storage.prototype.setItem = () => { throw new Error('full') }"
KEYS = {
    "settings": "gofish.settings",
    "missed": "gofish.missed",
    "outbox": "gofish-class",
    "activity": "gofish.activity.{page}.ipynb#{cell}",
}


def _slot(name, **place):
    return f"sessionStorage[{KEYS[name].format(**place)!r}]"


def kept(page, name, /, **place):
    """A kept value, once there is one."""
    return json.loads(page.wait_for_function(_slot(name, **place)).json_value())


def keep(page, name, value, /, **place):
    """`value` is data, or else the very text to keep."""
    text = value if isinstance(value, str) else json.dumps(value)
    page.evaluate(f"text => {{ {_slot(name, **place)} = text }}", text)


def already_kept(name, value):
    """A script for a page's start, as if an earlier page had kept this."""
    return f"if (location.host) {_slot(name)} ??= {json.dumps(json.dumps(value))};"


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
    page.wait_for_function(f"!JSON.parse({_slot('outbox')}).reports.length")
