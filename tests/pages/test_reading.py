"""Reading a teacher's own notebooks."""

import json
import re

import nbformat
import pytest
from app.sample import code
from nbformat.v4 import new_markdown_cell as text
from nbformat.v4 import new_notebook

from gofish.pages.notebooks import MORE_PRACTICE, Page, UnreadablePage
from gofish.pages.prose import prose_html


def prose(source, folder):
    return prose_html(text(source), Page(folder, "a.ipynb"))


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


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("~one~ ~~two~~", "<p><s>one</s> <s>two</s></p>"),
        (
            "www.a.example player.py",
            '<p><a href="http://www.a.example">www.a.example</a> player.py</p>',
        ),
        ("[a](data:text/plain,a)", '<p><a href="data:text/plain,a">a</a></p>'),
        ("#\xa0Deal", '<h1 id="Deal">Deal</h1>'),
        ("Term\n: meaning", "<p>Term : meaning</p>"),
        ("1. a\n   - b\n2. c", "<ol> <li>a <ul> <li>b</li> </ul> </li> <li>c</li> </ol>"),
        ("`$a` *b* `c$` @@0@@", "<p><code>$a</code> <em>b</em> <code>c$</code> @@0@@</p>"),
        ("```sh\n$ a\n```\n*b* $", '<pre class="language-sh">$ a </pre> <p><em>b</em> $</p>'),
    ],
)
def test_markdown_is_read_as_in_jupyterlab(tmp_path, source, html):
    assert " ".join(prose(source, tmp_path).split()) == html


def test_a_picture_in_the_course_folder_goes_into_the_page(tmp_path):
    (tmp_path / "course").mkdir()
    for name in ("course/a fish.png", "outside.png"):
        (tmp_path / name).write_bytes(b"fish")
    html = prose("![](a%20fish.png) ![](../outside.png)", tmp_path / "course")
    assert re.findall(r'src="(.*?)"', html) == ["data:image/png;base64,ZmlzaA==", "../outside.png"]
