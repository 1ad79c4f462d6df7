"""The referee for a learner's own Go Fish."""

import ast
import linecache
import re
from pathlib import Path

import pytest
from course import cells
from lessons.mutants import mutants

from gofish.course import check_engine, play_engine
from gofish.lessons.own_engine import referee
from gofish.lessons.own_engine.calls import PARTS
from gofish.lessons.own_engine.causes import WORDS

MODEL = Path(__file__).with_name("model_engine.py").read_text("utf-8")
RETURN, PASS = "    return len(caught) > 0", 'game["turn"] = other(game["turn"])'
DRAW = 'game["hands"][game["turn"]].append(game["stock"].pop(0))'
LAID, REFUSE = 'game["books"][player].append(rank)', 'raise ValueError("You must hold that rank.")'


def parts(old="", new="", source=MODEL):
    assert not old or source.count(old) == 1
    source, names = source.replace(old, new) if old else source, {}
    linecache.cache["<theirs>"] = len(source), None, source.splitlines(True), "<theirs>"
    exec(compile(source, "<theirs>", "exec"), names)
    return [names[part] for part in PARTS]


@pytest.fixture
def few_trials(monkeypatch):
    """The check plays the small positions, and only its first three whole games."""
    trials = referee._trials()
    monkeypatch.setattr(referee, "_trials", lambda: trials[: 3 - referee.GAMES])


@pytest.mark.parametrize("count", [1, 3, 6])
def test_the_model_answer_is_right_a_part_at_a_time(count):
    checked = check_engine(*parts()[:count])
    assert checked.verdict == "right"
    assert ("You have built" in checked.words) == (count == 6)


BROKEN = [
    # The faults of other people's programs, under the practice rules.
    (
        "endless",
        RETURN,
        "    while not theirs and not caught:\n        theirs = theirs[:]\n" + RETURN,
    ),
    ("no-refill", "if not hand and", "if hand is None and"),
    ("dealt-book-stays", "ranks.count(rank) == 4", "ranks.count(rank) == 4 and len(hand) != 7"),
    ("book-stays", 'for player in game["hands"]:', 'for player in [game["turn"]]:'),
    ("book-keeps-turn", LAID, LAID + '; game["turn"] = player'),
    ("drew-after-catch", RETURN, f"    if caught:\n        {DRAW}\n{RETURN}"),
    ("kept-back", "for card in caught:", "for card in caught[:1]:"),
    ("refusal-costs", REFUSE, f"{PASS}; {REFUSE}"),
    ("refusal-costs", REFUSE, f"{DRAW}; {REFUSE}"),
    ("ends-with-stock", "if yours + theirs < 13:", 'if game["stock"]:'),
    # And every other cause.
    ("hand-size", "range(7)", "range(5)"),
    ("deal-order", "deck.pop(0))\n    return", "deck.pop())\n    return"),
    ("first-turn", '"turn": "You"', '"turn": "Computer"'),
    ("not-refused", REFUSE, "return False"),
    ("catch-ends-turn", RETURN, f"    {PASS}\n{RETURN}"),
    ("miss-changes", RETURN, f"    if not caught:\n        {DRAW}\n{RETURN}"),
    ("wrong-cards", "theirs if rank_of(card) == rank]", "theirs]"),
    ("catch-or-miss", RETURN, "    pass"),
    ("draw-one", "    if rank_of(card) != rank:\n", f"    {DRAW}\n    if rank_of(card) != rank:\n"),
    ("draw-top", 'card = game["stock"].pop(0)', 'card = game["stock"].pop()'),
    ("lucky-ends-turn", "if rank_of(card) != rank:", "if True:"),
    ("unlucky-keeps-turn", "if rank_of(card) != rank:", "if False:"),
    ("false-book", LAID, LAID.replace("player", '"Computer"')),
    ("book-replaced", LAID, f"{LAID}; {DRAW}"),
    ("needless-refill", "if not hand and", "if len(hand) < 2 and"),
    ("refill-one", 'hand.append(game["stock"].pop(0))', f"{DRAW}; {DRAW}"),
    ("refill-ends-turn", 'hand.append(game["stock"].pop(0))', f"{DRAW}; {PASS}"),
    ("ends-early", "if yours + theirs < 13:", 'if all(game["hands"].values()):'),
    ("never-ends", "< 13", "< 14"),
    ("wrong-winner", "yours > theirs", "yours > 7"),
    ("winner-changes", "        return None", f"        {PASS}\n        return None"),
    ("shape", '{"You": [], "Computer": []}, "stock"', 'dict.fromkeys(hands, []), "stock"'),
    ("shape", '"stock": deck', '"pond": deck'),
    ("shape", "mine.append(card)", "mine.append(caught)"),
]


@pytest.mark.parametrize(("cause", "old", "new"), BROKEN)
def test_each_fault_gets_its_own_diagnosis(cause, old, new):
    checked = check_engine(*parts(old, new))
    assert (checked.verdict, checked.cause) == ("wrong", cause)
    assert re.search(r'What the rules say.*<img.*href="\.\./0\d-', checked._repr_html_(), re.DOTALL)


def test_every_cause_has_a_broken_engine():
    assert set(WORDS) <= {cause for cause, _, _ in BROKEN}


def test_a_lost_or_doubled_card_is_named():
    lost = check_engine(*parts("        mine.append(card)\n", ""))
    assert "lost: the seven of hearts and the seven of diamonds." in lost.words
    doubled = check_engine(*parts('card = game["stock"].pop(0)', 'card = game["stock"][0]'))
    assert "A card is in two places: the king of hearts." in doubled.words


def test_an_error_gives_their_line_and_what_they_printed():
    checked = check_engine(*parts("theirs.remove(card)", "print('<b>'); theirs.remove(rank)"))
    assert "in ask:\n    print('<b>'); theirs.remove(rank)" in repr(checked)
    assert "printed:</p><pre>&lt;b&gt;" in checked._repr_html_()


def test_their_game_is_drawn_as_it_is():
    html = check_engine(*parts("== 4:", "== 5:"))._repr_html_()
    _, _, theirs, ours = re.split("Before|What your code did|What the rules say", html)
    assert ("1 book" in theirs, "1 book" in ours) == (False, True)
    assert theirs.count('alt="king of') == 4


@pytest.mark.usefixtures("few_trials")
def test_slips_in_the_model_answer_are_caught():
    passed = [s for s in mutants(MODEL) if check_engine(*parts(source=s)).verdict == "right"]
    same = ast.unparse(ast.parse(MODEL)).splitlines()
    assert {line.strip() for s in passed for line in s.splitlines() if line not in same} == {
        # Each of these is right too.
        "return 'Computer' if player >= 'You' else 'You'",
        "if not hand:",
        "if ranks.count(rank) >= 4:",
        "return 'You' if yours >= theirs else 'Computer'",
    }


def test_the_notebook_runs_and_says_not_tried_yet():
    names, verdicts = {}, []
    for cell in cells("more/build-your-own"):
        if cell["cell_type"] == "code":
            last = cell["source"].splitlines()[-1]
            exec(cell["source"], names)
            verdicts += [eval(last, names).verdict] if "_engine(" in last else []
    assert verdicts == ["not tried yet"] * 7


def press_first_ask(screen):
    choice = screen.state["table"]["choices"][0]["id"]
    assert screen.choose({"serial": screen.state["serial"], "choice": choice})


@pytest.mark.usefixtures("few_trials")
def test_their_code_plays_a_whole_game_at_our_table():
    calls, engine = [], parts()
    screen = play_engine(*engine[:5], lambda game: calls.append(0) or engine[5](game)).screen
    for _ in range(2):  # The first choice after a game is a new one.
        calls.clear()
        press_first_ask(screen)
        while not screen.state["table"]["result"]:
            press_first_ask(screen)
        assert len(calls) == screen.state["table"]["scene"]["move"]
        assert "stock&#x27;: []" in screen.state["beside"]["html"]


@pytest.mark.usefixtures("few_trials")
def test_the_table_stops_where_their_engine_goes_wrong():
    engine, is_broken = parts(), False
    screen = play_engine(*engine[:5], lambda game: 1 / 0 if is_broken else engine[5](game)).screen
    is_broken = True
    press_first_ask(screen)
    assert screen.state["table"]["choices"] == []
    assert "ZeroDivisionError" in screen.state["beside"]["html"]
    assert play_engine(*parts("< 13", "< 14")).cause == "never-ends"
