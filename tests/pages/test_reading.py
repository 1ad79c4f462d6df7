"""Reading a teacher's own notebooks."""

import json
import re
from html import unescape

import nbformat
import pytest
from app.sample import code
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat.v4 import new_markdown_cell as text
from nbformat.v4 import new_notebook

from gofish.pages.notebooks import MORE_PRACTICE, Page, UnreadablePage, course_folder, pages_in
from gofish.pages.prose import blocks


def prose(*arguments):
    return "".join(block.html for block in blocks(*arguments))


@pytest.mark.parametrize(
    ("cells", "tagged"),
    [
        ([text("# Deal"), text("Done.\n\n### MORE practice!"), text("## More practice")], [1]),
        ([text("# More practice"), text("#### More practice"), code("## More practice")], []),
        ([text("## More practice"), code("1", MORE_PRACTICE)], [1]),
    ],
)
def test_the_heading_marks_more_practice_unless_a_tag_does(tmp_path, cells, tagged):
    nbformat.write(new_notebook(cells=cells), tmp_path / "a.ipynb")
    read = Page(tmp_path, "a.ipynb").notebook.cells
    assert [i for i, cell in enumerate(read) if MORE_PRACTICE in cell.metadata.tags] == tagged


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_opens_however_it_was_saved(tmp_path, encoding):
    saved = nbformat.writes(new_notebook(cells=[text("Zoë’s café")]))
    (tmp_path / "a.ipynb").write_text(saved, encoding, newline="\r\n")
    assert Page(tmp_path, "a.ipynb").notebook.cells[0].source == "Zoë’s café"


CELL = {"cell_type": "markdown", "id": "a", "source": "", "metadata": {}}


@pytest.mark.parametrize(
    "fault",
    [
        {"cells": [CELL | {"metadata": {"tags": None}}]},
        {"cells": [CELL | {"metadata": {"tags": "lab-only"}}]},
        {"cells": [CELL | {"metadata": None}]},
        {"cells": [CELL | {"source": 7}]},
        {"cells": [CELL | {"source": [7]}]},
        {"cells": [None]},
        {"cells": None},
        {"metadata": []},
        {"metadata": {"title": "\ud800"}},
        {"nbformat": "4"},
        {"nbformat": 3},
    ],
)
def test_a_malformed_notebook_is_named_and_keeps_a_title(tmp_path, fault):
    (tmp_path / "odd.ipynb").write_text(json.dumps(dict(new_notebook()) | fault))
    page = Page(tmp_path, "odd.ipynb")
    assert page.title == "Odd"
    with pytest.raises(UnreadablePage, match=r"odd\.ipynb can't be read"):
        _ = page.notebook


def test_prose_comes_out_as_nbconvert_has_it(tmp_path):
    pages = pages_in(course_folder()).values()
    sources = [c.source for p in pages for c in p.notebook.cells if c.cell_type == "markdown"]
    sources = [source for source in sources if "$" not in source]  # It leaves formulas as typed.
    sources += [
        r"It costs \$6. *So* `$a` and `b$`",
        "![A fish](attachment:fish.png 'Hello') ![](missing.png) <b>bold</b> & ~~not~~",
        "- [x] done\n\nTerm\n: meaning\n\nhttp://127.0.0.1/ [a](data:text/plain,a)",
    ]
    attached = {"fish.png": {"image/png": "AAAA"}}
    renderer = IPythonRenderer(escape=False, exclude_anchor_links=True, attachments=attached)
    for source in sources:
        if 'class="ways"' in prose(source, tmp_path, json.dumps(attached)):
            continue
        ours = re.sub(r'(<h\d) id="[^"]*"', r"\1", prose(source, tmp_path, json.dumps(attached)))
        assert unescape(ours) == unescape(MarkdownWithMath(renderer).render(source))


def test_a_picture_in_the_course_folder_goes_into_the_page(tmp_path):
    (tmp_path / "course").mkdir()
    for name in ("course/a fish.png", "outside.png"):
        (tmp_path / name).write_bytes(b"fish")
    html = prose("![](a%20fish.png) ![](../outside.png)", tmp_path / "course")
    assert re.findall(r'src="(.*?)"', html) == ["data:image/png;base64,ZmlzaA==", "../outside.png"]
