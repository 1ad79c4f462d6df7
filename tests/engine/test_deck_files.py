"""Decks as teachers really give them, as saved files, and as links."""

import datetime
import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from gofish import Deck, deal
from gofish.engine.deck_files import BUILT_IN, as_json, deck_in, deck_in_file, link_to, saved

PETS = (("cat", "gato"), ("dog", "perro"), ("fox", "zorro"), ("hen", "gallina"), ("owl", "búho"))
LINES = [",".join(pair) for pair in PETS]
RELEASED = Path(__file__).parents[1] / "released/kept"


def read(*lines, encoding="utf-8"):
    return deck_in_file("pets.csv", "\r\n".join(lines).encode(encoding))


def workbook(folder, rows, formats=()):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cells, shape in zip(book.active.columns, formats, strict=False):
        for cell in cells:
            cell.number_format = shape
    book.save(folder / "deck.xlsx")
    return Deck.read(folder / "deck.xlsx")


def test_single_words_come_in_fours_and_a_long_list_in_twos():
    assert read("word", "dog", "fox", "hen", "pig").families[0] == ("word",) * 4
    assert read("Words", *(f"w{n}" for n in range(13))).families[0] == ("w0",) * 4
    assert read("Week 3", "", *(f"w{n}" for n in range(14))).families[0] == ("w0",) * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("mark", [",", ", ", "\t", ";"])
@pytest.mark.parametrize(
    "top",
    [[], ["English,Spanish"], ["Term,Definition"], ["Pets,", ",", "English,Español"], ["Pets"]],
)
def test_titles_headings_and_gaps_are_no_families(top, mark, encoding):
    lines = [line.replace(",", mark) for line in (*top, *LINES[:2], "", *LINES[2:], "")]
    deck = read(*lines, encoding=encoding)
    assert deck.families == PETS
    assert deck.languages == (("en", "es") if "English" in "".join(top) else ("", ""))
    assert deck.name == ("Pets" if "Pets" in "".join(top) else "pets")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["1/2,0.5,50%", "2/4,0.5,half"], '"0.5" is in rows 1 and 2'),
        (["Title", "", "a,b,c,d", "e,f,g", "h,i,j,k"], "Most have 4, but row 4 has 3"),
        (["a,b,c", "d,,f", "g,h,i"], "Row 2 has an empty card"),
        (["0.25,1/4", "0.5,02-Jan"], "cell B2 into the date"),
        (["x" * 61], "too long"),
        (["x" * 1_000_001], "over 1 MB"),
        ([], "This has 0"),
    ],
)
def test_a_refusal_names_the_cause(lines, why):
    with pytest.raises(ValueError, match=why):
        read(*lines)


def test_a_workbook_reads_as_it_looks(tmp_path):
    rows = [[n / 8, n / 8, n / 8, n / 8, None] for n in (1, 2, 4, 6, 12)]
    deck = workbook(tmp_path, rows, ["# ?/?", "General", "0.0%", '"$"#,##0.00'])
    assert deck.families[2] == ("1/2", "0.5", "50.0%", "$0.50")
    assert deck.families[4][0] == "1 1/2"


def test_a_fraction_that_excel_took_for_a_date_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"cell A2 into the date .*2026-01-02.*like '1/2"):
        workbook(tmp_path, [["a", "b"], [datetime.datetime(2026, 1, 2), 0.5]])


def test_faces_stay_as_typed_in_a_file_and_a_link():
    faces = [
        "<b>",
        "=1+1",
        "$5",
        "10",
        "A",
        "قطة",
        "👍🏽",
        "x" * 30,
        "1,000",
        "[a]",
        '"q"',
        "#deck=1.x",
    ]
    deck = Deck(zip(faces[::2], faces[1::2], strict=True), "<i>", ["en", "ar"])
    assert [face for family in deck.families for face in family] == faces
    assert deck == deck_in(link_to(deck)) == deck_in_file("a.json", as_json(saved(deck)).encode())
    assert deck == deck_in_file("", f"See https://example.org/decks.html{link_to(deck)} .".encode())


@pytest.mark.parametrize(
    "picture",
    [
        "https://example.org/a.png",
        "data:image/svg+xml;base64,AAAA",
        "data:image/png;base64,AA' onload='x",
        "data:image/png;base64," + "A" * 24_000,
    ],
)
def test_a_picture_is_only_ever_a_few_pixels(picture):
    whole = saved(Deck.named("animals"))
    whole["pictures"]["cat"] = picture
    with pytest.raises(ValueError, match="must be a PNG"):
        deck_in(json.dumps(whole))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (link_to(Deck(PETS))[:-9], "damaged"),
        ("#deck=2.abc", "newer"),
        ('{"kind":"gofish-deck","version":2}', "newer"),
        ('{"kind":"gofish-work","version":1}', "damaged"),
        ("#deck=nothing", "Try fractions"),
    ],
)
def test_what_is_no_deck_says_so(text, why):
    with pytest.raises(ValueError, match=why):
        deck_in(text)


def test_released_decks_still_open_and_deal_the_same():
    pinned = json.loads((RELEASED / "decks.json").read_text("utf-8"))
    decks = {name: Deck.named(name) for name in BUILT_IN}
    decks |= {"file": Deck.read(RELEASED / "deck.json"), "link": deck_in(pinned.pop("address"))}
    found = {
        name: [deck.digest, repr(deal(seed=1, deck=deck).hand("You"))]
        for name, deck in decks.items()
    }
    assert found == pinned
