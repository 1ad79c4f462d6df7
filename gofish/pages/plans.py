"""The lesson plans in docs/, for printing in any language."""

import re
from pathlib import Path

from markupsafe import Markup

from gofish.i18n.language import translation
from gofish.pages.markdown import parts_of
from gofish.pages.notebooks import shipped_folder
from gofish.paper.pages import document
from gofish.render.html import tag

PLANS = ("lesson-plan", "odds-plan")


def plan_file(name: str) -> Path:
    return shipped_folder("plans", "docs") / f"{name}.md"


def paragraphs(name: str) -> list[str]:
    """Each is one message."""
    blocks = plan_file(name).read_text(encoding="utf-8").strip().split("\n\n")
    return [block if block.startswith("|") else " ".join(block.split()) for block in blocks]


def plan_page(name: str) -> str:
    """A link to another page of the manual is left as its words."""
    text = "\n\n".join(translation(block, "plan") or block for block in paragraphs(name))
    html = "".join(part for _, part in parts_of(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)))
    return document(text.partition("\n")[0].lstrip("# "), tag("div", Markup(html), class_="plan"))
