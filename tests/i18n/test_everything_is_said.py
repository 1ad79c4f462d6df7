"""Every activity, game and sheet in the pseudo-language, and the facts in the Spanish replies."""

import html
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from course import PAGES, activities
from i18n import pseudo
from lessons.test_own_engine import BROKEN, parts
from lessons.test_questions import any_play, made

from gofish import Deck, Rules, deal, play, tournament
from gofish.cli.main import main
from gofish.course import big_table, check, check_engine, house_rules, predict, projector
from gofish.engine.cards import RANKS
from gofish.engine.deck_lists import LANGUAGES
from gofish.engine.events import Fished, HandedOver
from gofish.hosts.site.build.pages import outputs_of
from gofish.i18n.language import speaking
from gofish.lessons.exercises.trials import EXERCISES
from gofish.lessons.questions import QUESTIONS
from gofish.matches.house_rules import SWITCHES
from gofish.pages.notebooks import Page, course_folder
from gofish.screens.probability import simulating
from gofish.screens.screen import Screen


@pytest.fixture
def in_pseudo(monkeypatch):
    monkeypatch.setenv("GOFISH_LANGUAGES", pseudo.folder())
    with speaking(pseudo.CODE):
        yield


def seen(markup):
    """What a person reads or hears of some HTML."""
    markup = re.sub(r"(?s)<(style|pre|code)\b.*?</\1>", "", markup)
    named = re.findall(r' (?:alt|title|aria-label)="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *named]))


def words(state):
    panels = [state[place] for place in ("above", "beside", "below") if state[place]]
    found = [state["note"], *(seen(one["html"]) + one["problem"] for one in panels)]
    if table := state["table"]:
        scenes = [table["scene"], *(step["scene"] for step in table["steps"])]
        found += [table["prompt"], table["problem"], table["result"], *table["log"]]
        found += [one["label"] for one in table["choices"]] + [
            one["text"] for one in table["steps"]
        ]
        found += [said for scene in scenes for _, said in scene["talk"]]
        found += [seat["score"] for seat in table["scene"]["seats"]]
        found += [
            *sum(table["rules"], ()),
            *(row["who"] + row["outcome"] for row in table["asks"] or ()),
        ]
        found += (
            [cover["title"], cover["since"], *cover["lines"]] if (cover := table["cover"]) else []
        )
    return " ".join(found)


def press_at_random(screen, times, only="", faces=()):
    rng = Random(0)
    for _ in range(times):
        assert {*pseudo.faults(words(screen.state))} <= {*faces}
        ids = [id for part in screen.parts for id in part.actions if id not in ("link", "name")]
        if not (ids := [id for id in ids if re.match(only, id)]):
            break
        screen.choose({"serial": screen.state["serial"], "choice": rng.choice(ids), "text": "2/6"})


@pytest.mark.usefixtures("in_pseudo")
@pytest.mark.parametrize("path", PAGES)
def test_every_activity(path, monkeypatch):
    monkeypatch.setattr(simulating, "BATCHES", (5, 20))  # Thousands of trials say nothing new.
    monkeypatch.setattr(simulating, "ENOUGH", 20)
    decks = (
        ["animals", "english-spanish", "fractions", "sight-words"] if path == "more/decks" else []
    )
    own_words = [repr(card) for one in decks for card in Deck.named(one).cards]
    own_words += [names.split()[0] for names in LANGUAGES.values() if decks]
    faces = pseudo.faults(" ".join(own_words))
    for outputs in outputs_of(Page(course_folder(), f"{path}.ipynb")).values():
        for output in outputs:
            if isinstance(output, Screen):
                press_at_random(output, 40, faces=faces)
            else:
                assert pseudo.faults(seen(output)) == []


@pytest.mark.usefixtures("in_pseudo")
@pytest.mark.parametrize("switch", SWITCHES[:-1], ids=lambda switch: switch.field)
def test_a_coached_game_and_its_replay_under_each_house_rule(switch):
    players = ["You", "Computer", "Betty"][: 2 + (switch.field == "turn_to_asked")]
    screen = play(deal(Rules(**{switch.field: switch.other}), players, seed=5)).screen
    press_at_random(screen, 1, "coach")
    press_at_random(screen, 12, "ask-|suit-|seat-")
    press_at_random(screen, 1, "coach")
    press_at_random(screen, 600, "ask-|suit-|seat-")
    assert screen.state["table"]["result"]
    press_at_random(screen, 2, "replay")


@pytest.mark.usefixtures("in_pseudo")
@pytest.mark.parametrize("page", [big_table, house_rules, projector])
def test_every_panel(page):
    press_at_random(page().screen, 120)


@pytest.mark.usefixtures("in_pseudo")
def test_the_exercises_and_a_race():
    drawn = [check(name, ...) for name in EXERCISES]
    drawn += [check(name, 0 if name == "stock_size" else lambda *_: None) for name in EXERCISES]
    drawn += [check_engine(*parts(old, new)) for _, old, new in BROKEN]
    drawn.append(tournament(["Alan", "Betty"], 4))
    code = "game deal deck can ask fish lay books start turn winner hand rank card cards their top"
    code += " stock lucky hands not asks again book draw None True False You Computer"
    for one in drawn:
        assert set(pseudo.faults(seen(one._repr_html_()))) <= {*code.split()}


@pytest.mark.usefixtures("in_pseudo")
@pytest.mark.parametrize("rules", ["practice", "traditional,book_size-2,named_card,face_value"])
def test_every_printed_sheet(tmp_path, rules):
    (tmp_path / "names.txt").write_text("Alan\nBetty")
    options = [f"--lang={pseudo.CODE}", f"--rules={rules}", f"--names={tmp_path / 'names.txt'}"]
    assert main(["print", str(tmp_path), *options]) == 0
    for file in tmp_path.glob("*.html"):
        assert pseudo.faults(seen(file.read_text("utf-8").partition("\n")[2])) == [], file


NAMES = "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey"
SPANISH = dict(zip(NAMES.split(), RANKS, strict=True))
MANY = {
    f"{word}{'es' if word[-1] in 'sy' else 's'}".replace("diezs", "dieces"): r
    for word, r in SPANISH.items()
}
COUNTS = {"un": 1, "una": 1, "dos": 2, "tres": 3, "cuatro": 4}
RANK, WHO = f"({'|'.join([*MANY, *SPANISH])})\\b", "(la computadora|alan|betty|charlie)"
COUNT = f"\\b({'|'.join(COUNTS)})"
SLIPS = r"\b(a|de) el\b|\bun (reina|jota|pareja)|"
SLIPS += r"\buna (as|rey|siete|cuarteto)\b|\blos (reinas|jotas)|\blas (ases|reyes)|\bo ocho"


def spanish_facts(text, move, hand):
    """Fails on a false one, and counts the rest."""
    before, after = move.before, move.after

    def seat(who):
        return "Computer" if who == "la computadora" else who.title()

    def rank(word):
        return MANY.get(word) or SPANISH[word]

    claims = {
        rf"{WHO} (?:solo )?tenía {COUNT} {RANK}(?! de )": lambda who, n, r: (
            len(before.hand(seat(who)).of(rank(r))) == COUNTS[n]
        ),
        rf"{WHO} no tenía {RANK}": lambda who, r: not before.hand(seat(who)).of(rank(r)),
        rf"tienes {COUNT} {RANK}": lambda n, r: len(hand.of(rank(r))) == COUNTS[n],
        rf"tenías {COUNT} {RANK}": lambda n, r: len(before.hand("You").of(rank(r))) == COUNTS[n],
        rf"no (?:tienes|tenías) {RANK}": lambda r: not hand.of(rank(r)),
        rf"robaste una? {RANK}": lambda r: move.need(Fished).card.rank == rank(r),
        rf"capturaste {COUNT} {RANK}": lambda n, r: (
            [c.rank for c in move.need(HandedOver).cards] == [rank(r)] * COUNTS[n]
        ),
        rf"(?:pediste|te pidieron|petición de|petición era de|necesitabas una?) {RANK}": lambda r: (
            move.asked.rank == rank(r)
        ),
        rf"{WHO} pide otra vez": lambda who: after.turn == seat(who),
        r"suerte, pides otra vez|captura, pides otra vez": lambda: after.turn == "You",
        rf"{WHO} tiene (\d+) (?:cuarteto|pareja)": lambda who, n: (
            len(after.books(seat(who))) == int(n)
        ),
        rf"{WHO} gana por \d+ \w+, (\d+) a": lambda who, n: (
            after.winners == (seat(who),) and after.score(seat(who)) == int(n)
        ),
        rf"{WHO} está a la izquierda": lambda who: after.turn == seat(who),
        r"aún faltan? (\d+)": lambda n: 52 - len(after.laid) == int(n) * after.rules.book_size,
    }
    text = text.lower()
    found = [
        (is_true, match) for words, is_true in claims.items() for match in re.finditer(words, text)
    ]
    assert [match[0] for is_true, match in found if not is_true(*match.groups())] == [], text
    assert not re.search(SLIPS, text), text
    return len(found)


def test_the_spanish_replies_are_true_of_the_cards_and_have_the_english_figures():
    rng, facts, pairs = Random(15), Counter(), []
    for _ in range(400):
        game, ask = any_play(rng)
        for id in QUESTIONS:
            with suppress(ValueError):
                english = made(predict, game, id, ask=ask, peek=game.players[1:])
                with speaking("es"):
                    pairs.append((english, made(predict, game, id, ask=ask, peek=game.players[1:])))
    for page in PAGES:
        english = activities(page)
        with speaking("es"):
            pairs += [
                pair
                for pair in zip(english, activities(page), strict=True)
                if hasattr(pair[0], "right")
            ]
    for english, spanish in pairs:
        assert english.identity == spanish.identity
        move = spanish.move
        for one, other in zip(english.options, spanish.options, strict=True):
            assert (one.id, one.right) == (other.id, other.right)
            assert sorted(re.findall(r"\d+", one.reply)) == sorted(re.findall(r"\d+", other.reply))
            facts[spanish.question.id] += spanish_facts(
                other.reply, move, move.hand_at(max(spanish.pause, 0))
            )
    assert facts.total() > 1500
    assert len(+facts) >= 14
