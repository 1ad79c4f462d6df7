"""The manual's examples run, and its lists and links are complete."""

import doctest
import re
from pathlib import Path

import pytest

from gofish.lessons.goals import GOALS
from gofish.lessons.links import KEYS
from gofish.lessons.questions import QUESTIONS

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_examples_give_what_they_show(name):
    failed, tried = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_page_on_adding_a_lesson_runs_and_lists_every_question_and_goal():
    text, names = read("docs/adding-a-lesson.md"), {}
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, names)
    assert [words for words in (*QUESTIONS, *GOALS) if words not in text] == []


def test_every_key_of_a_link_is_described():
    assert [key for key in KEYS if f"`{key}`" not in read("docs/api.md")] == []


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_lead_to_files(doc):
    paths = re.findall(r"\]\((?!https?:)([^)#]+)", doc.read_text(encoding="utf-8"))
    assert [path for path in paths if not (doc.parent / path).exists()] == []
