"""A class with a deck: at its tables, over a restart, and in what is handed in."""

from classroom.school import School, press, words
from recording import handed_in, screens
from rooms.tables import House, Page
from screens.test_decks import LIST, send

from gofish import Deck
from gofish.classroom.opening import open_file
from gofish.classroom.results import results
from gofish.engine.deck_files import deck_in


def wrong_cards(move):
    return [card for card in move.before.hand(move.asked.target) if card not in move.caught]


def asked(room, pages):
    """Plays until somebody is asked who could pick a wrong card, and gives their page."""
    while not (move := room.play.session.unanswered) or not wrong_cards(move):
        page = next(one for one in pages if room.place_of(one.who) == room.play.waits_for)
        page.press("show-me" if "show-me" in page.choices else page.choices[0])
    page = next(one for one in pages if one.who.name == move.asked.target)
    while "go-fish" not in page.choices:
        page.press("show-me")
    return page, move


def test_pairs_play_the_teachers_deck_and_the_board_ranks_what_they_confuse(tmp_path):
    school = School(tmp_path, 2)
    open_file(school.classes, "deck", "", LIST.encode())
    press(school.board, "tab-tables", "pairs")
    [room] = school.teaching.rooms
    page, move = asked(room, [Page(room, pupil) for pupil in school.pupils])
    wrong = wrong_cards(move)[0]
    page.press(next(one["id"] for one in page.table["choices"] if f"“{wrong}”" in one["label"]))
    school.teaching.sweep()

    school = school.restarted()
    press(school.board, "tab-reteach")
    assert f"1 of 2 matched “{wrong}” with “{move.asked.shown}”." in words(school.board)
    [again] = school.teaching.rooms
    assert again.play.session.unanswered.after == move.after
    assert school.classroom.decks.chosen.families[-1] == ("<b>", "=1+1")


def test_a_room_waits_a_minute_and_records_nothing_that_it_answers():
    house, recorded = House(), []
    room, *pages = house.table("Ada", "Bo", deal=False)
    assert "own" not in pages[0].panel["html"].split("deck-name")[1].split("</select>")[0]
    pages[0].press("deck-name", "fractions")
    pages[0].press("start")
    _, move = asked(room, pages)
    house.rooms.on_answer.append(lambda *match: recorded.append(match))
    house.wait(59)
    assert room.play.session.unanswered is move
    house.wait(20)
    assert (room.play.session.unanswered, recorded) == (None, [])
    assert room.play.session.game.deck == Deck.named("fractions")


def test_homework_takes_the_deck_and_a_hand_in_brings_back_each_match(tmp_path):
    school = School(tmp_path)
    open_file(school.classes, "deck", "", LIST.encode())
    press(school.board, "tab-homework")
    link = school.board.state["beside"]["html"].split("homework=more/decks")[1].split('"')[0]
    assert deck_in(link) == school.classroom.decks.chosen

    [(cell, screen)] = screens("more/decks.ipynb").items()
    send(screen, "deck-link", link)
    screen.table.match.start(screen.table.match.setup, seed=2)
    screen.redraw()
    entries = []
    while sum(one["right"] is False and one["option"][-1] != "\t" for one in entries) < 1:
        ids = [one["id"] for one in screen.state["table"]["choices"] if one["rank"]]
        answers = send(screen, ids[screen.state["serial"] % len(ids)])["answers"]
        place = {"time": len(entries) + 1, "page": "more/decks.ipynb", "cell": cell}
        entries += [one | place for one in answers]
    for name in ("Ada", "Bo"):
        open_file(school.classes, "hand-ins", "", handed_in(name, name, entries).encode())
    face, picked = entries[-1]["option"].split("\t")
    press(school.board, "tab-reteach")
    assert f"2 of 2 matched “{picked}” with “{face}”." in words(school.board)
    row = dict(zip(*[*results(school.classroom)][:2], strict=True))
    assert (row["Right matches"], row["Wrong matches"]) == (len(entries) - 1, 1)
    assert row["Cards to practise"] == f"{face} ≠ {picked}"
