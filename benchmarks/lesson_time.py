"""How long a nine-year-old may need for each page, from its words and taps.

    python benchmarks/lesson_time.py

It counts the steps before "More practice", for a pupil who gets everything right. The speeds are
assumptions: nobody has timed a pupil.
"""

from copy import deepcopy
from pathlib import Path
from random import Random

from markupsafe import Markup

from gofish import deal, strategy
from gofish.lessons.activities.referee import Referee
from gofish.pages.notebooks import MORE_PRACTICE, course_folder, pages_in
from gofish.pages.prose import blocks
from gofish.screens.outputs import PageCells

WORDS_A_MINUTE = 100
SECONDS_A_TAP = 5  # to look at the cards, choose, and watch them move
MISSED = 1 / 3  # of the activities, each of which is then done twice more: again, and in review


def lines(activity):
    notice, spec = activity.notice(), activity.spec()
    said = [notice.title, spec.words, *(note.text for note in notice.notes)]
    return {*said, *(answer.label for answer in notice.answers)}


def shortest_way(activity):
    """The words read and the taps made on the shortest way to finish an activity."""
    ways = [(activity, lines(activity), 0)]
    for now, read, taps in ways:
        if now.done:
            return len(" ".join(read).split()), taps
        for id in now.choices().keys() - {"hint", "again"}:
            after = deepcopy(now)
            after.choices()[id].action()
            if not after.spec().refusal:
                ways.append((after, read | lines(after), taps + 1))
    raise ValueError("This activity can't be finished.")


def core_of(page):
    """The words of prose, and the words and taps of each activity."""
    cells, prose, activities = PageCells(), 0, []
    for cell in page.notebook.cells:
        is_last = MORE_PRACTICE in cell.metadata.tags
        if cell.cell_type == "markdown":
            text = Markup(" ").join(part.html for part in blocks(cell, page))
            prose += len(text.striptags().partition("More practice")[0].split())
        if is_last:
            break
        for output in cells.run(cell.source) if cell.cell_type == "code" else ():
            activity = getattr(output, "activity", None)
            if isinstance(activity, Referee):
                activities += [shortest_way(item.prediction) for item in Referee(1).items]
            elif activity and not activity.idle:
                activities.append(shortest_way(activity))
    return prose, activities


def minutes(words, taps):
    return words / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60


def asks_in_a_game(games=200):
    asks = 0
    for seed in range(games):
        game, rng = deal(seed=seed), Random(seed)
        while not game.is_over:
            game, asks = game.ask(strategy("memory")(game.view(game.turn), rng)), asks + 1
    return asks / games


def main():
    print(
        "| Page | Words | Activities | Taps | Minutes | With mistakes |\n|---|---|---|---|---|---|"
    )
    for page in pages_in(course_folder()).values():
        if page.number in range(1, 7):
            prose, activities = core_of(page)
            words, taps = sum(w for w, _ in activities), sum(t + 1 for _, t in activities)
            least = minutes(prose + words, taps + 2)  # Next, after the rule and at the end
            again = 0 if "referee" in page.path else 2 * MISSED * minutes(words, taps)
            counts = f"{prose + words} | {len(activities)} | {taps + 2}"
            print(f"| {Path(page.path).stem} | {counts} | {least:.1f} | {least + again:.1f} |")
    asks = asks_in_a_game()
    print(
        f"A game for two has {asks:.0f} asks. If each takes a tap and an answer, it lasts", end=" "
    )
    print(f"{minutes(0, 2 * asks):.0f} minutes.")


if __name__ == "__main__":
    main()
