"""What programs and notebooks were written against. Each name here must work in every release."""

import inspect
from importlib import import_module

import pytest
from ipywidgets import Widget

import gofish
from gofish import arrange, course, deal

SIGNATURES = {
    "gofish": {
        "Ask": "rank player=None suit=None",
        "Rules": "hand_size=None book_size=4 named_card=False refill=1 ends_early=False "
        "turn_to_asked=False books_face_down=False face_value=False",
        "arrange": "hands stock='' books=None turn=None rules=Rules()",
        "deal": "rules=Rules() players=('You', 'Computer') dealer=None seed=None",
        "odds": "view",
        "play": "game=None opponent='memory'",
        "strategy": "name",
        "tournament": "players games=1000 rules=Rules() seed=0",
    },
    "gofish.course": {
        "decks": "",
        "Goal": "text met missed='' asks=6",
        "Question": "text choices answer when='before'",
        "before_and_after": "before after=None",
        "big_table": "",
        "check": "name answer",
        "check_engine": "parts",
        "explore": "question",
        "guide": "",
        "house_rules": "",
        "play_engine": "parts",
        "predict": "position question ask=None peek=() first=() hints=() choices=None answer=None",
        "projector": "",
        "puzzle": "position goal hints=() peek=() first=() tempt=()",
        "referee": "seed=None",
        "review": "",
        "show_cards": "cards",
        "tutorial": "position title steps",
        "use_language": "code",
    },
    "gofish.engine.events": {
        "Asked": "player target rank suit=None",
        "BookLaid": "player rank cards",
        "Denied": "player rank suit=None",
        "Ended": "winners",
        "Fished": "player card lucky",
        "HandedOver": "player to cards",
        "Refilled": "player cards",
        "TurnPassed": "player to",
    },
    "gofish.cli.lab": {"copy_course": "folder"},
}


def test_every_public_name_of_the_course_is_held_here():
    assert set(course.__all__) == {"play", *SIGNATURES["gofish.course"]}


@pytest.mark.parametrize(
    ("module", "name"), [(module, name) for module in SIGNATURES for name in SIGNATURES[module]]
)
def test_a_function_takes_what_it_took(module, name):
    """A later release may add arguments at the end, if they have defaults."""
    takes = inspect.signature(getattr(import_module(module), name)).parameters.values()
    now = [one.name if one.default is one.empty else f"{one.name}={one.default!r}" for one in takes]
    released = SIGNATURES[module][name]
    kept = next(n for n in range(len(now) + 1) if " ".join(now[:n]) == released)
    assert all("=" in added for added in now[kept:])


def test_the_objects_have_what_they_had():
    game, on_both = deal(seed=42), "players rules turn is_over winners books score hand_size events"
    results = gofish.tournament(["random", "memory"], games=2)
    for thing, names in [
        (gofish, "PRACTICE TRADITIONAL IllegalAsk"),
        (game, f"{on_both} legal_asks ask hand stock view deal_number"),
        (game.view("You"), f"{on_both} legal_asks player hand stock_size"),
        (game.hand("You"), "ranks of"),
        (game.stock[0], "rank suit"),
        (gofish.odds(game.view("You")), "is_estimate items"),
        (results, "standings verdict clearly_ahead problems games interrupted stopped_games"),
        (results, "first_stopped_deal printed"),
        (results["memory"], "name rate low high"),
    ]:
        assert [name for name in names.split() if not hasattr(thing, name)] == []
    assert str(gofish.IllegalAsk("Not that one.")) == "Not that one."
    assert issubclass(gofish.IllegalAsk, ValueError)


def two(you, them, stock="", **more):
    return arrange({"You": you, "Computer": them}, stock, **more)


CATCH, MISS, BOOK = two("7S KD", "7H 2D"), two("7S", "2D", "KH"), two("7S 7H 7D 2S", "7C 2D")
DEALT_BOOK, LAST_CARDS = two("7S 7H 7D 7C 2S", "3S"), two("7S 7H 7D", "7C 2D")
ENDING = two("7S 7H 7D", "7C", books={"You": "A 2 3 4 5 6", "Computer": "8 9 10 J Q K"})
NO_STOCK = two("7S 7H 2S", "7C 7D 2H 2D 2C", books={"You": "A 3 4 5 6", "Computer": "8 9 10 J Q K"})
QUESTIONS = {
    "How many cards does each player get?": (deal(seed=1), None),
    "How many cards are left for the stock?": (deal(seed=1), None),
    "Who asks first?": (deal(seed=1), None),
    "You were dealt four of a rank. What happens?": (DEALT_BOOK, None),
    "Which rank is a book?": (DEALT_BOOK, None),
    "Which ask is allowed?": (CATCH, 7),
    "How many cards will you get?": (CATCH, 7),
    "What must you hand over?": (two("7S KD", "7H 2D", turn="Computer"), 7),
    "What do you do after this catch?": (CATCH, 7),
    "How many cards do you draw?": (MISS, 7),
    "Which cards make a book?": (BOOK, 7),
    "How many points is this book worth?": (BOOK, 7),
    "What happens to this book now?": (BOOK, 7),
    "What happens after this draw?": (MISS, 7),
    "Who asks next?": (MISS, 7),
    "Your hand is empty. What happens?": (LAST_CARDS, 7),
    "The other hand is empty. What happens?": (two("7S KD", "7H"), 7),
    "The stock is empty. What happens?": (NO_STOCK, 7),
    "Is the game over?": (ENDING, 7),
    "Who wins?": (ENDING, 7),
}
GOALS = {
    "Make a catch": (CATCH, ()),
    "Catch three cards with one ask": (two("7S", "7H 7D 7C 2D"), ()),
    "Keep your turn": (CATCH, ()),
    "Make a book this turn": (BOOK, ()),
    "Make two books this turn": (two("7S 7H 2S 2H", "7D 7C 2D 2C KS"), ()),
    "Empty your hand this turn": (LAST_CARDS, ()),
    "Take every card from the other hand": (two("7S KD", "7H"), ()),
    "Win the game this turn": (ENDING, ()),
    "Answer the computer": (two("7S KD", "7H 2D", turn="Computer"), ["sevens"]),
    "Lay down the book in your hand": (DEALT_BOOK, ()),
    "Find the player who asks first": (deal(seed=1), ()),
}
EXPLORED = [
    "How often is a book dealt?",
    "Which first ask is best?",
    "What does a miss tell you?",
    "Why can the likeliest ask be wrong?",
]
EXERCISES = [
    "stock_size",
    "can_ask",
    "is_lucky",
    "asks_again",
    "is_book",
    "cards_to_draw",
    "winner",
]


@pytest.mark.parametrize("words", QUESTIONS)
def test_a_questions_words_name_it(words):
    position, ask = QUESTIONS[words]
    assert isinstance(course.predict(position, words, ask=ask, peek="Computer"), Widget)


@pytest.mark.parametrize("words", GOALS)
def test_a_goals_words_name_it(words):
    position, first = GOALS[words]
    assert isinstance(course.puzzle(position, words, first=first, peek="Computer"), Widget)


def test_the_other_parts_of_a_notebook():
    makers = [gofish.play, course.big_table, course.house_rules, course.projector, course.guide]
    made = [*(make() for make in makers), course.referee(), *map(course.explore, EXPLORED)]
    assert all(isinstance(one, Widget) for one in made)
    assert {course.check(name, lambda *_: None).verdict for name in EXERCISES} == {"wrong"}
