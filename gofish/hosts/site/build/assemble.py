"""Every file of the site, by its path."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import Files, digest
from gofish.hosts.site.build.code import page_code
from gofish.hosts.site.build.editor import NOTICES
from gofish.hosts.site.build.offline import with_offline_copy
from gofish.hosts.site.build.pages import lucky_outputs, page_html, page_path
from gofish.i18n.language import catalogue_files, language, languages, speaking
from gofish.pages.faces import faces_script
from gofish.pages.html import TEMPLATES
from gofish.pages.names import START
from gofish.pages.notebooks import Page, chosen_course, code_cells, pages_in
from gofish.pages.outline import add_page
from gofish.pages.plans import PLANS, plan_page
from gofish.pages.preview import PREVIEW, preview_picture
from gofish.pages.running import run_page
from gofish.paper import PaperSet, guide_page, sheets
from gofish.paper.probability import odds_sheets
from gofish.records.course import Course
from gofish.screens.files import script, styles

WEB = Path(__file__).parents[3] / "web"
SETS = (1, 2)  # of the pupils' sheets, as `gofish print` numbers them
_SHARED = (  # what the site uses from outside its own folder and the frame's
    *("carried.js", "dom.js", "download.js", "elements.js", "language.js", "work/*.*"),
    *("live/hosted.js", "classroom/files.js", "classroom/board.css", "classroom/teaching.css"),
    "classroom/*.svg",
)
_VOILAS = ("kernel.js", "loading.js", "no-mathjax.js", "patches.js")


def site_files(
    notebooks: Path, python: Files, editor: Files, licences: Files, spoken: Sequence[str] = ()
) -> dict[str, bytes]:
    """Scripts and Python go in folders named after their contents, so no two builds get mixed.

    The first language that is `spoken` is at the top, and each of the others has a folder.
    """
    pages = pages_in(chosen_course(notebooks))
    first, *others = spoken = [*dict.fromkeys(spoken or languages())]
    if clash := next((path for path in pages if path.partition("/")[0] in others), None):
        raise CommandError(
            f"{clash} is in a folder that a language needs. Rename it, or use --lang."
        )
    if "board.ipynb" in pages:
        raise CommandError("board.ipynb would take the place of the class board. Rename it.")
    scripts = _scripts() | {f"site/{name}": editor[name] for name in editor if name != NOTICES}
    library = {name: data for name, data in python.items() if name.endswith(".zip")}
    # Some hosts don't know that .mjs is a script.
    runtime = {name.replace(".mjs", ".js"): python[name] for name in python if name not in library}
    catalogues = catalogue_files()
    library |= {f"languages/{code}.mo": file.read_bytes() for code, file in catalogues.items()}
    homes = {first: "", **{code: f"{code}/" for code in others}}
    course, runs, cells = Course(), {}, {}
    for code, home in homes.items():
        with speaking(code):
            runs[code] = {path: run_page(page) for path, page in pages.items()}
            inside = home and f"languages/{home}"
            for path, run in runs[code].items():
                cells[f"{inside}{path}.json"] = page_code(run)
                add_page(course, run)
    cells["course.json"] = course.to_json().encode()
    folders = {"scripts": scripts, "runtime": runtime, "library": library, "code": cells}
    places = {name: f"static/{digest(files)[:10]}" for name, files in folders.items()}
    files = {
        f"{places[name]}/{path}": data for name in folders for path, data in folders[name].items()
    }
    sources = {path: page.file.read_bytes() for path, page in pages.items()}
    sizes = sum(
        len(python[name]) for name in ("pyodide.asm.wasm", "python_stdlib.zip", "course.zip")
    )
    build = digest({**files, **sources})[:10]

    def names(path: str) -> dict[str, object]:
        code, home = language(), homes[language()]
        base = "../" * (home + path).count("/") or "./"
        own = {"language": code, "catalogues": sorted(catalogues), "bytes": sizes}
        return {
            "base": base,
            "home": "../" * path.count("/") or "./",
            "static": f"{base}{places['scripts']}/course",
            "places": {**places, **own, "code": places["code"] + (home and f"/languages/{code}")},
            "build": build,
            "preview": base + PREVIEW,
            "offered": spoken,
            "homes": homes,
        }

    with speaking(first):
        lucky = {path: lucky_outputs(run) for path, run in runs[first].items()}
    for code, home in homes.items():
        with speaking(code):
            texts = {
                page_path(run.page): page_html(run, lucky[path], pages, names(path))
                for path, run in runs[code].items()
            }
            texts |= {"index.html": texts[page_path(pages[START])], **_board_and_sheets(names)}
            files |= {home + path: text.encode() for path, text in texts.items()}
    further = [code for code in catalogues if code != first]
    site = with_offline_copy(files | licences, build, further, _imports_more(pages))
    return site | {PREVIEW: preview_picture()}


def _imports_more(pages: Mapping[str, Page]) -> bool:
    """Whether a teacher's cells use the standard library, of which our own need little."""
    code = "\n".join(cell.source for page in pages.values() for cell in code_cells(page.notebook))
    imports = re.findall(r"(?m)^\s*(?:from (\w+)|import (.+))", code)
    return not sys.stdlib_module_names.isdisjoint(re.findall(r"\w+", " ".join(chain(*imports))))


def _board_and_sheets(names: Callable[[str], dict[str, object]]) -> dict[str, str]:
    """In the language being spoken. No sheet is a key."""
    texts = {"board.html": TEMPLATES.get_template("site-board.html").render(names("board.html"))}
    papers = {"guide": guide_page(), **odds_sheets(), **{name: plan_page(name) for name in PLANS}}
    for number in SETS:
        papers |= {f"{name}-{number}": page for name, page in sheets(PaperSet(number)).items()}
    texts |= {f"sheets/{name}.html": page for name, page in papers.items() if "key" not in name}
    index = TEMPLATES.get_template("sheets.html").render(names("sheets/index.html"), sets=SETS)
    return texts | {"sheets/index.html": index}


def _scripts() -> dict[str, bytes]:
    """As the app serves them: the frame in `course`, and what it shares with screens above."""
    frame = [file for file in (WEB / "frame").iterdir() if file.name not in _VOILAS]
    own = [
        file
        for file in (WEB / "site").rglob("*.*")
        if file.relative_to(WEB).parts[1] not in ("build", "root")
    ]
    own += [file for pattern in _SHARED for file in WEB.glob(pattern)]
    return {
        **{f"course/{file.name}": file.read_bytes() for file in frame},
        **{
            file.relative_to(WEB).as_posix(): file.read_bytes()
            for file in own
            if file.suffix != ".ts"
        },
        "course/faces.js": faces_script().encode(),
        "course/screen.js": script().encode(),
        "course/widgets.css": styles().encode(),
    }
