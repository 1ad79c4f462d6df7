"""A board marks an answer from its option alone, just as the learner's screen did."""

from random import Random

import pytest
from choosing import choose, used
from course import WITH_ACTIVITIES
from recording import handed_in, our_course, packed, screens

from gofish.i18n.language import speaking
from gofish.lessons.quiz import fresh
from gofish.lessons.topics import TOPICS
from gofish.records.answers import Answer, read_entry
from gofish.records.hand_in import MOST_ANSWERS, hand_ins_in, read_hand_in
from gofish.records.tally import Cell, Tally
from gofish.table.marks import said

TYPED = ["9/15", "60%", "1/2", "abc", "7/45"]


def played(screen, page, cell, rng, taps, start=0):
    """The entries that some random taps record."""
    entries = []
    if screen.state["reviews"] is not None:
        choose(screen, "missed", ",".join(rng.sample(sorted(TOPICS), 2)))
    for _ in range(taps):
        ids = {id for part in screen.parts for id in part.actions} - {"deal", "link", "save"}
        if not ids:
            break
        choose(screen, rng.choice(sorted(ids - {"deal-1000"})), rng.choice(TYPED))
        for answer in screen.state["answers"]:
            entries.append({"time": start + len(entries), "page": page, "cell": cell, **answer})
    return entries


@pytest.mark.parametrize("page", [*WITH_ACTIVITIES, "more/odds"])
def test_the_board_marks_as_the_screen_does(page):
    path, rng, marked = f"{page}.ipynb", Random(page), 0
    for cell, screen in screens(path).items():
        if screen.state["kind"] != "lesson":
            continue
        record = dict(map(read_entry, played(screen, path, cell, rng, 40)))
        for answer, shown in record.items():
            mark = our_course().mark(answer)
            assert (mark.right, {*mark.topics}, mark.finishes) == (
                shown.right,
                {*shown.topics},
                shown.finishes,
            )
            assert mark.right is not False or mark.label.keys() == {"en", "es"}
            marked += 1
        work = Tally(record).work.get(Cell(path, cell))
        assert bool(work and work.done) >= screen.state["beside"]["done"]
        if not any(answer.item for answer in record):  # or else it can be begun again
            assert bool(work and work.done) == screen.state["beside"]["done"]
    assert marked


def test_a_right_answer_waits_for_the_play_and_later_tries_are_not_recorded():
    screen = next(iter(screens("02-ask.ipynb").values()))
    assert [one["right"] for one in used(screen, "answer-1").state["answers"]] == [False]
    assert used(screen, "ask-4", "again", "answer-2").state["answers"] == []
    assert [one["finishes"] for one in used(screen, "ask-4").state["answers"]] == [True]
    assert used(screen, "again", "answer-1").state["answers"] == []


def test_a_choice_that_fails_does_not_repeat_the_last_ones_answers():
    screen = used(next(iter(screens("02-ask.ipynb").values())), "answer-1")
    screen.beside.actions["broken"] = lambda _: 1 / 0
    assert used(screen, "broken").state["answers"] == []


def test_a_wrong_guess_on_the_odds_page_is_wrong():
    guessing = [one for one in screens("more/odds.ipynb").values() if "guess-0" in one.keeper.key()]
    for screen in guessing:
        wrong = next(id for id, mark in screen.keeper.key().items() if not mark.right)
        [answer] = used(screen, wrong, "deal-1000").state["answers"]
        assert (answer["right"], answer["finishes"]) == (False, True)
    assert guessing


def test_a_game_counts_once_when_it_is_played_to_its_end():
    *_, screen = screens("07-play.ipynb").values()
    ends = []
    while not screen.state["table"]["result"]:
        ends += used(screen, screen.state["table"]["choices"][0]["id"]).state["answers"]
    ends += used(screen, "coach").state["answers"]
    assert [(one["option"], one["item"]) for one in ends] == [("done", "")]
    *_, again = screens("07-play.ipynb").values()
    assert choose(again, "resume", screen.state["kept"]).state["answers"] == []


@pytest.mark.parametrize("topic", TOPICS)
def test_any_miss_is_put_right_by_the_same_topic_with_new_cards(topic):
    first, second = fresh(topic, Random(1)), fresh(topic, Random(2))
    right = Answer(2, "p", "c", "", "second", "right", False)
    for wrong in (option for option in first.prediction.options if not option.right):
        record = {Answer(1, "p", "c", "", "first", wrong.id, False): first.mark(wrong)}
        assert said(*[mark.label for mark in Tally(record).missed.values()]) == wrong.label
        mark = second.mark(second.prediction.right)
        assert Tally(record | {right._replace(hinted=True): mark}).missed
        assert Tally(record | {right: mark}).missed == {}


@pytest.mark.parametrize("item", ["review:x:1:draw-one", "review:1:1:no", "referee:1:1:99", "a"])
def test_an_item_that_names_no_question_is_unmarked(item):
    [activity] = our_course().pages["06-referee.ipynb"].activities
    assert our_course().mark(Answer(1, "06-referee.ipynb", "c", activity, item, "7", False)) is None


def test_six_lessons_with_many_mistakes_fit_in_a_link():
    rng, entries = Random(0), []
    for page in WITH_ACTIVITIES[1:7]:
        for cell, screen in screens(f"{page}.ipynb").items():
            entries += played(screen, f"{page}.ipynb", cell, rng, 8)
    time = 1_800_000_000
    for entry in entries:
        entry["time"] = time = time + rng.randrange(3, 60)
    text = handed_in("0123456789abcdef", "María José", entries)
    assert len(entries) > 90
    assert len(text) < 1900
    [found] = hand_ins_in(f"Here it is: <https://example.org/board.html#{text}>.")
    assert read_hand_in(found).answers == [read_entry(entry)[0] for entry in entries]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a hand-in"),
        (packed(["id", "Ada", "", []])[:-3], "damaged"),
        (packed(["id", "Ada", "", [["p", "c", "a", [["soon", "", "7", 0]]]]]), "damaged"),
        (packed(["id", "\ud800", "", []]), "damaged"),
        (packed({"name": "Ada"}), "damaged"),
        (packed([]).replace("=1.", "=2."), "newer"),
        (packed(["id", "Ada", " " * 2_000_000, []]), "too large"),
        (packed(["", "", "", [["p", "c", "a", [[1, "", "7", 0]] * (MOST_ANSWERS + 1)]]]), "large"),
    ],
    ids=range(8),
)
def test_a_hand_in_that_cannot_be_read_says_why(text, cause):
    with speaking("en"), pytest.raises(ValueError, match=cause):
        read_hand_in(text)
