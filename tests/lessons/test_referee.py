"""The final check, on screen and on paper."""

import html
import re
from collections import Counter

import pytest
from course import feedback, press
from lessons.claims import check_claims

from gofish.app.cli import main
from gofish.lessons.quiz import LESSONS, quiz
from gofish.lessons.referee import Referee
from gofish.lessons.sheets import sheets


def test_every_seed_covers_the_six_rules_with_true_replies():
    for seed in range(150):
        items = quiz(seed)
        assert Counter(item.rule for item in items) == dict.fromkeys(LESSONS, 2)
        for _, asked in items:
            case = asked.case
            for option in asked.options:
                asked.answer(option)
                hand = case.hand_at(max(asked.pause, 0))
                assert check_claims(feedback(asked), case.before, case.after, hand), feedback(asked)


def take(referee, wrong_on=()):
    for rule, asked in referee.items:
        option = next(o for o in asked.options if o.right != (rule in wrong_on))
        press(referee, option.label)
        press(referee, referee.notice().buttons[0].label)
    return referee.notice()


def test_the_verdict_links_to_the_lessons_that_were_missed():
    referee = Referee(5)
    verdict = take(referee, wrong_on=("Books", "Deal"))
    assert verdict.title == "You got 8 of 12 right."
    assert verdict.notes[0].text == "Secure: Ask, Go fish, Empty hands and Ending."
    assert [note.link for note in verdict.notes if note.tone == "bad"] == [
        "01-deal.ipynb",
        "04-books.ipynb",
    ]
    assert referee.done


def test_a_seed_repeats_and_trying_again_gives_new_positions():
    def positions(referee):
        return {item.prediction.case.before for item in referee.items}

    referee = Referee(5)
    first = positions(referee)
    assert first == positions(Referee(5))
    take(referee)
    press(referee, "Try again")
    assert not first & positions(referee)


def test_the_key_gives_the_letter_of_the_right_answer_on_each_sheet():
    pages = sheets(7)
    lists = re.findall(r"<ol>(.*?)</ol>", pages["worksheet"] + pages["quiz"])
    rows = re.findall(r"<b>([A-E])</b></td><td>(.*?)</td>", pages["key"])
    assert len(lists) == len(rows) == 18
    for options, (letter, answer) in zip(lists, rows, strict=True):
        assert re.findall(r"<li>(.*?)</li>", options)["ABCDE".index(letter)] == answer
    right = [item.prediction.right for item in quiz("worksheet", 7)]
    assert [html.unescape(answer) for _, answer in rows[:12]] == [option.label for option in right]
    assert not any(option.reply in html.unescape(pages["worksheet"]) for option in right)


def test_print_writes_different_sets_and_overwrites_nothing(tmp_path, capsys):
    assert main(["print", str(tmp_path), "--seed", "7"]) == 0
    assert len(list(tmp_path.iterdir())) == 7
    one, two = ((tmp_path / f"quiz-{n}.html").read_text(encoding="utf-8") for n in (7, 8))
    assert one.replace("set 7", "set 8") != two
    assert main(["print", str(tmp_path), "--seed", "7"]) == 0
    (tmp_path / "guide.html").write_text("mine")
    assert main(["print", str(tmp_path)]) == 1
    assert "guide.html is there already" in capsys.readouterr().err
    assert (tmp_path / "guide.html").read_text() == "mine"


@pytest.mark.parametrize("bad", [["--seed", "abc"], ["--sets", "0"]])
def test_print_names_a_bad_option(tmp_path, capsys, bad):
    assert main(["print", str(tmp_path), *bad]) == 1
    assert bad[0] in capsys.readouterr().err


def test_a_question_about_a_book_says_which_cards_made_it():
    """The referee's positions are not played out, and a phone shows little of the log."""
    prompts = [asked.stage().prompt for seed in range(10) for _, asked in quiz(seed)]
    after_books = [prompt for prompt in prompts if "You lay down" in prompt]
    assert after_books
    assert all(prompt.startswith(("You draw the ", "The computer gives")) for prompt in after_books)
