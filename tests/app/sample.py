"""A small course for the app's tests, so that they don't depend on the real one's wording."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

SECRET = "words that no visitor may read"
PUZZLE = """from gofish import arrange
from gofish.course import puzzle
position = arrange(hands={"You": "7S 7H 7D KD", "Computer": "7C 2D"})
puzzle(position, "Make a book this turn", peek="Computer")"""


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def write_course(folder):
    """The course goes in `folder`/course, with private files in and beside it."""
    text = new_markdown_cell
    pages = {
        "00-start": [text("# Start\n\n[To practice](01-deal.ipynb?x=1#More-practice)")],
        "01-deal": [
            text("# The deal"),
            text(SECRET, metadata={"tags": ["lab-only"]}),
            code(f"raise SystemExit({SECRET!r})", "lab-only"),
            code(f"# {SECRET}\nprint('<b>printed</b>')"),
            code(PUZZLE),
            text("## More practice"),
            code(PUZZLE),
            code(PUZZLE),
        ],
        "07-play": [text("# Play"), code("from gofish import play\nplay()")],
        "more/reference": [text("# Reference\n\n[Start](../00-start.ipynb)")],
        "more/slider": [
            text("# A slider"),
            code("import ipywidgets as w\ns, l = w.IntSlider(description='N'), w.Label('0')"),
            code(
                "s.observe(lambda c: setattr(l, 'value', f'is {c.new}'), 'value')\nw.VBox([s, l])"
            ),
        ],
        "more/broken": [text("# Broken"), code(f"raise ValueError({SECRET!r})")],
        ".ipynb_checkpoints/hidden": [text(SECRET)],
        "../outside": [text(SECRET)],
    }
    course = folder / "course"
    for name, cells in pages.items():
        file = course / f"{name}.ipynb"
        file.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(new_notebook(cells=cells), file)
    (course / "marks.txt").write_text(SECRET)
    return course
