"""Class lists as gradebooks and spreadsheets save them."""

import io

import pytest
from classroom.school import School
from openpyxl import Workbook

from gofish.classroom.class_list import read_class_list
from gofish.classroom.opening import open_file
from gofish.cli.print import read_names

CANVAS = """Student,ID,SIS User ID,Section,Quiz (21)
    Points Possible,,,,10.00
"Byron, Ada",11,s1,4B,9.00
"Núñez, Zoë",12,s2,4B,8.00
"Student, Test",13,,4B,
"""
ACCENTED = ["José Muñoz", "María Ibáñez", "Zoë O’Brien", "Ángel Günther"]


def names(text):
    return read_class_list(text.encode()).names


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row.split(","))
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_canvas_has_two_pupils_who_are_listed_one_to_a_line(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(CANVAS, "utf-8")
    assert read_names(tmp_path / "a.csv") == ["Byron, Ada", "Núñez, Zoë"]
    assert capsys.readouterr().out.splitlines() == [
        "There are 2 pupils:",
        "  Byron, Ada",
        "  Núñez, Zoë",
        'These rows are not pupils: "Points Possible"; "Student, Test".',
    ]


def test_only_pupils_get_a_place_on_the_board(tmp_path):
    school = School(tmp_path)
    open_file(school.classes, "list", "a.csv", CANVAS.encode())
    assert [pupil.name for pupil in school.roster.pupils] == ["Ada", "Zoë"]


@pytest.mark.parametrize(
    "row",
    ["Date", "Points", "Class average", "Total: 2", "Max points", "Promedio del grupo", "Out of"],
)
@pytest.mark.parametrize("heading", ["", "Last Name,First Name\n"])
def test_a_gradebooks_own_row_is_no_pupil(heading, row):
    assert names(f"{heading}Ada\n{row}\nBo") == ["Ada", "Bo"]


def test_a_pupil_whose_name_is_a_gradebooks_word_is_kept():
    pupils = ["Max", "Min", "Mark", "Ravi Date", "Ada Marks", "Count Basie", "Di Student"]
    assert names("\n".join(pupils)) == pupils


@pytest.mark.parametrize(
    "text",
    [
        'Nombre,Apellido(s),"Número de ID"\nAna,Gil Paz,1\nAna,Sol Rey,2',
        "Legal First Name,Legal Last Name\nAna,Gil Paz\nAna,Sol Rey",
        "Apellido paterno;Apellido materno;Nombre(s)\nGil;Paz;Ana\nSol;Rey;Ana",
        "Student’s last name,Student’s first name\nGil Paz,Ana\nSol Rey,Ana",
        "Surname, First name\nGil Paz, Ana\nSol Rey, Ana",
        "Nombre y apellidos\nAna Gil Paz\nAna Sol Rey",
    ],
)
def test_a_heading_is_known_and_names_are_whole(text):
    assert names(text) == ["Ana Gil Paz", "Ana Sol Rey"]


@pytest.mark.parametrize("heading", ['"Apellidos, Nombre"', "Name (Last First)", "Name", ""])
@pytest.mark.parametrize("quote", ['"', ""])
def test_a_surname_may_come_first(heading, quote):
    pupils = ["Gil, Ana", "Sol, Bo"]
    assert names("\n".join([heading, *(f"{quote}{one}{quote}" for one in pupils)])) == pupils


@pytest.mark.parametrize(
    ("encoding", "end"), [("mac-roman", "\r"), ("cp1252", "\r\n"), ("cp1252", "\n")]
)
@pytest.mark.parametrize("pupils", [ACCENTED, ["José", "Bo"], ["María"], ["JOSÉ MUÑOZ"]])
def test_accents_from_excel_on_a_mac_or_on_windows(encoding, end, pupils):
    read = read_class_list(end.join(["Name", *pupils]).encode(encoding))
    assert (read.names, read.is_doubtful) == (pupils, True)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz", "cp1250"), ("Иван", "cp1251"), ("José", "mac-roman")]
)
def test_a_file_that_is_not_unicode_shows_its_names_and_the_way_to_mend_them(
    tmp_path, capsys, name, encoding
):
    (file := tmp_path / "a.csv").write_bytes(f"Name\r\n{name}\r\n".encode(encoding))
    [read] = read_names(file)
    school = School(tmp_path)
    open_file(school.classes, "list", file.name, file.read_bytes())
    [(is_good, receipt)] = school.classes.current.receipts
    assert not is_good
    for said in (capsys.readouterr().out, receipt):
        assert read in said
        assert "CSV UTF-8 or .xlsx" in said
    for unicode in ("utf-8", "utf-8-sig", "utf-16"):
        assert read_class_list(name.encode(unicode)) == ([name], [], False)


@pytest.mark.parametrize("notes", [["Bring cards"], ["Room,Day,Time", "Hall,Monday,Noon"], []])
def test_a_workbook_whose_first_sheet_is_notes(notes):
    read = read_class_list(workbook(Notes=notes, Pupils=["Name,Mark", "Ada,1", "Bo,2"]))
    assert read.names == ["Ada", "Bo"]
    assert read.notes == ['The names are from the sheet "Pupils".'] * bool(notes)


def test_with_no_heading_it_is_the_sheet_with_most_names():
    book = workbook(Notes=["Updated: 3 May", "Ask the office for the rest"], Pupils=["Ada", "Bo"])
    assert read_class_list(book).names == ["Ada", "Bo"]
