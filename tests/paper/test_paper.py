"""The printed sheets, their keys, and the class list."""

import html
import re
from itertools import product
from random import Random

import pytest
from lessons.claims import check_claims
from openpyxl import Workbook

from gofish import PRACTICE, Rules
from gofish.cli.main import main
from gofish.cli.print import read_names
from gofish.errors import CommandError
from gofish.lessons.quiz import LESSONS
from gofish.paper import PaperSet, sheets
from gofish.paper.sets import exit_quiz, worksheet


def test_the_key_gives_the_letter_of_the_right_answer_on_each_sheet():
    pages = sheets(PaperSet(7))
    lists = re.findall(r"<ol[^>]*>(.*?)</ol>", pages["worksheet"] + pages["quiz"])
    rows = re.findall(r"<td><b>([A-E]) (.*?)</b><br>", pages["key"])
    assert len(lists) == len(rows) == 18
    for options, (letter, answer) in zip(lists, rows, strict=True):
        assert re.findall(r"<li>(.*?)</li>", options)["ABCDE".index(letter)] == answer
    right = [item.prediction.right for item in worksheet(7, PRACTICE)]
    assert [html.unescape(answer) for _, answer in rows[:12]] == [option.label for option in right]
    assert not any(option.reply in html.unescape(pages["worksheet"]) for option in right)
    assert "<b>Ending</b>: Each book is one point" in pages["key"]
    assert "count the piles" in pages["key"]


def test_the_seats_and_books_are_drawn_and_a_table_after_a_move_says_so():
    first, *_, last = PaperSet(1).problems["worksheet"]
    assert 'class="seats"' in first.body
    assert last.body.count("tile book") == 13
    assert "Now the table looks like this" in last.body


def test_a_set_keeps_the_lessons_order_and_is_true_under_any_house_rules():
    flags = ("named_card", "ends_early", "turn_to_asked", "books_face_down", "face_value")
    mixes = list(product([None, 1, 17], [2, 4], [1, 5], *[[False, True]] * len(flags)))
    for seed, (size, book, refill, *on) in enumerate([mixes[96], *Random(0).sample(mixes, 20)]):
        rules = Rules(size, book, refill=refill, **dict(zip(flags, on, strict=True)))
        items, order = worksheet(seed, rules), list(LESSONS)[:6]
        assert [item.rule for item in items] == [rule for rule in order for _ in "12"]
        assert [item.rule for item in exit_quiz(seed, rules)] == order
        for asked in (item.prediction for item in items):
            assert asked.move.after.rules == rules
            move = asked.move
            if move.before is not move.after:
                check_claims(asked.right.reply, move.before, move.after, move.hand_at(asked.pause))
        assert all(
            one.answer not in ("", "no cards") for one in PaperSet(seed, rules).problems["easy"]
        )


def test_print_writes_different_sets_and_overwrites_nothing(tmp_path, capsys):
    assert main(["print", str(tmp_path), "--seed", "7"]) == 0
    assert len(list(tmp_path.iterdir())) == 14
    one, two = ((tmp_path / f"quiz-{n}.html").read_text(encoding="utf-8") for n in (7, 8))
    assert one.replace("set 7", "set 8") != two
    assert main(["print", str(tmp_path), "--seed", "7"]) == 0
    (tmp_path / "guide.html").write_text("mine")
    assert main(["print", str(tmp_path)]) == 1
    assert "guide.html is there already" in capsys.readouterr().err
    assert (tmp_path / "guide.html").read_text() == "mine"


@pytest.mark.parametrize("bad", [["--seed", "abc"], ["--sets", "0"], ["--rules", "jokers"]])
def test_print_names_a_bad_option(tmp_path, capsys, bad):
    assert main(["print", str(tmp_path), *bad]) == 1
    assert bad[0] in capsys.readouterr().err


NAMES = ["Zoë Núñez", "Bo O'Brien"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Zoë Núñez\nBo O'Brien", "utf-8"),
        ("Name\r\nZoë  Núñez \r\n\r\nBo O'Brien\r\n,\r\n", "cp1252"),
        ("Name\rZoë Núñez\rBo O'Brien", "mac-roman"),
        ("Year 4;;\n;;\nNo.;Surname;First name\n1;Núñez;Zoë\n2;O'Brien;Bo\nTotal;;", "utf-8-sig"),
        ("Nombre\tApellidos\tCorreo\nZoë\tNúñez\tz@x.es\nBo\tO'Brien\tb@x.es", "utf-16"),
        ("sep=;\nClass;Student Name\n4B;Zoë Núñez\n4B;Bo O'Brien", "utf-8"),
        ("101,Zoë,Núñez,z@x.es\n102,Bo,O'Brien,b@x.es", "utf-8"),
        ("```csv\nZoë Núñez\nBo O'Brien\n```", "utf-8"),
        ("| No. | Name |\n|---|:---|\n| 1 | Zoë Núñez |\n| 2 | Bo O'Brien |", "utf-8"),
        ("Name\n====\nZoë Núñez\nBo O'Brien\n* * *", "utf-8"),
        ("Students\nID,Name\n1,Zoë Núñez\n2,Bo O'Brien", "utf-8"),
    ],
)
def test_a_class_list_as_it_is_really_saved(tmp_path, text, encoding):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    assert read_names(tmp_path / "class.csv") == NAMES


def test_a_workbook_a_quoted_comma_and_two_of_one_name(tmp_path):
    book = Workbook()
    for row in (["Pupil", "Mark"], ["Núñez, Zoë", 7], ["Bo", 8], ["Bo", None]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    (tmp_path / "class.csv").write_text('"Núñez, Zoë"\nBo\nBo\n', "utf-8")
    for name in ("class.xlsx", "class.csv"):
        assert read_names(tmp_path / name) == ["Núñez, Zoë", "Bo", "Bo (2)"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "0 names"),
        (b"\xd0\xcf\0", "not a CSV"),
        (b"PK\3\4", "not an Excel"),
        (b"Al,Bo,Cy\nDi,Ed,Flo", "which column"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(tmp_path, data, why):
    (tmp_path / "class.csv").write_bytes(data)
    with pytest.raises(CommandError, match=why):
        read_names(tmp_path / "class.csv")


def test_each_pupil_gets_a_named_sheet_that_matches_their_key(tmp_path):
    (tmp_path / "class.csv").write_text("<b>Ada</b>\nBo\nCy")
    assert main(["print", str(tmp_path), f"--names={tmp_path / 'class.csv'}"]) == 0
    papers, key = ((tmp_path / f"class-{kind}.html").read_text("utf-8") for kind in ("quiz", "key"))
    named = re.findall(r"set (\d)</h1>.*?<bdi>(.*?)</bdi>", papers)
    assert named == [("1", "&lt;b&gt;Ada&lt;/b&gt;"), ("2", "Bo"), ("1", "Cy")]
    for number, name in named:
        letters = [
            f"{n}{one.letter}" for n, one in enumerate(PaperSet(int(number)).problems["quiz"], 1)
        ]
        assert re.search(
            rf"{name}</bdi></td><td>{number}</td><td>[^<]*</td><td>{' '.join(letters)}<", key
        )


def test_a_teachers_own_lesson_is_printed(tmp_path):
    course, out = f"--notebooks={tmp_path / 'course'}", tmp_path / "out"
    assert main(["new", "Good asks", course]) == main(["print", str(out), course]) == 0
    assert sorted(file.name for file in out.glob("lesson-0*")) == [
        "lesson-07-good-asks-key.html",
        "lesson-07-good-asks.html",
    ]
    sheet, key = (
        (out / f"lesson-07-good-asks{end}.html").read_text("utf-8") for end in ("", "-key")
    )
    assert "1. Who will have more cards?" in sheet
    assert "2. Make a book this turn" in sheet
    assert "Two fours come to you." in key
    assert "ask for fives" in key
