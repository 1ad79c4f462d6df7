"""Hand-ins, class lists and saved classes, as they reach the board."""

import io
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from classroom.school import School, press, words
from recording import entry, first_answers, handed_in

from gofish.classroom.opening import open_file

WRONG, RIGHT = first_answers("02-ask.ipynb", "1"), first_answers("02-ask.ipynb", "2", time=2)
ADA = f"https://example.org/#{handed_in('a', 'Ada Byron', WRONG)}"


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


def opened(school, content, name="", purpose="hand-ins"):
    school.classes.current.receipts.clear()
    content = content.encode() if isinstance(content, str) else content
    open_file(school.classes, purpose, name, content)
    return [text for _, text in school.classes.current.receipts]


def zipped(files):
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_the_same_one_counts_once_and_a_later_one_adds_to_the_listed_pupils_row(school):
    assert opened(school, "Name\nAda Byron", purpose="list")
    assert opened(school, ADA) == ["Ada Byron: 1 new answer."]
    assert opened(school, ADA) == ["Ada Byron: 0 new answers."]
    assert opened(school, handed_in("a", "ada", WRONG + RIGHT)) == ["Ada Byron: 1 new answer."]
    [ada] = school.roster.pupils
    assert [mark.right for _, mark in sorted(ada.record.items())] == [False, True]
    assert "new row" in opened(school, handed_in("another", "Ada Byron", RIGHT))[0]


def test_two_children_who_never_switched_learner_each_get_what_is_new_under_their_name(school):
    opened(school, ADA)
    sibling = handed_in("a", "Bo Byron", WRONG + RIGHT)
    assert opened(school, sibling) == ["Bo Byron: 1 new answer. This is a new row."]
    later = first_answers("02-ask.ipynb", "3", time=3)
    assert opened(school, handed_in("a", "Ada Byron", WRONG + RIGHT + later)) == [
        "Ada Byron: 1 new answer."
    ]
    opened(school, sibling)
    assert [len(pupil.record) for pupil in school.roster.pupils] == [2, 1]


def test_a_name_finds_its_row_however_the_tablet_typed_it(school):
    opened(school, "Name\nO'Brien, Zoë", purpose="list")
    handed = handed_in("a", "zoe\u0308 o’brien", WRONG)
    assert opened(school, handed) == ["O'Brien, Zoë: 1 new answer."]


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{ADA}\r\n",
        ADA.encode("utf-16"),
        f"Voilà: {ADA}.".encode("cp1252"),
        f'<p><a href="{ADA}">{ADA}</a></p>',
        f"https://mailer.example/?url={quote(ADA, safe='')}&data=1",
        zipped({"word/document.xml": f"<w:t>{ADA}</w:t>", "word/media/a.png": b"\x89\0\xff"}),
    ],
    ids=range(6),
)
def test_a_hand_in_is_read_however_it_was_saved_or_sent(school, content):
    assert opened(school, content, "work") == ["Ada Byron: 1 new answer. This is a new row."]


def test_a_platforms_zip_names_what_it_skips_and_the_rest_count(school):
    changed = [WRONG[0] | {"activity": "edited"}, *RIGHT]
    files = {
        "Ada_123_assignsubmission_file_/Hand-in Ada.txt": ADA,
        "__MACOSX/._Hand-in Ada.txt": b"\0\5",
        "bo.txt": handed_in("b", "<b>Bo", changed),
        "cut.txt": ADA[:-9],
        "other.txt": handed_in("c", "Cy", [entry(1)]),
        "photo.jpg": b"\xff\xd8\xff\0",
    }
    assert opened(school, zipped(files), "All.ZIP") == [
        "Skipped: cut.txt. It is damaged, or a part of it is missing.",
        "Skipped: other.txt. It is from another course.",
        "Skipped: photo.jpg. It is not a hand-in.",
        "Ada Byron: 1 new answer. This is a new row.",
        "<b>Bo: 2 new answers. This is a new row. Unmarked, as the lesson has changed: 1.",
    ]
    press(school.board, "tab-homework", "board-pupil-2")
    assert "<b>Bo" not in str(school.board.state)
    assert "How many cards will you get? unmarked" in words(school.board, "above")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(zipped({"a": bytes(50_000_001)}), "too large"), (zipped({"a": ADA})[:-9], "damaged")],
    ids=["huge", "cut"],
)
def test_a_zip_that_cannot_be_used_says_why(school, content, cause):
    assert cause in opened(school, content, "all.zip")[0]
    assert not school.roster.pupils


def test_a_saved_class_opens_beside_the_one_that_is_here(school):
    opened(school, ADA)
    saved = school.classroom.store.to_bytes()
    assert "damaged" in opened(school, saved[:6000], "class My class.sqlite", "class")[0]
    assert "not a saved class" in opened(school, ADA, "a.txt", "class")[0]
    assert opened(school, saved, "class My class.sqlite", "class") == ["Opened as My class (2)."]
    assert school.classes.current.roster.pupils[0].record == school.roster.pupils[0].record


def test_a_homework_link_has_its_lessons_in_order_and_the_teachers_site(school):
    press(school.board, "tab-homework", "set-more/odds.ipynb", "set-01-deal.ipynb", "title=A & B")
    keys = "?homework=01-deal,more/odds&amp;title=A+%26+B"
    assert f"/{school.classroom.code}{keys}" in school.board.state["beside"]["html"]
    press(school.board, "site=example.org/fish/?x=1")
    assert f"https://example.org/fish/{keys}" in school.board.state["beside"]["html"]
