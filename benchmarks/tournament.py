"""Thirty simple entries, raced by this checkout and by another, such as an earlier release.

    git worktree add ../released f2d86ac && python3 ../released/start.py check
    python benchmarks/tournament.py ../released [GAMES] [simple|remembering]

Each uses its own .venv. The two take turns, so that both meet the same load.
Times are by the clock.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ENTRIES, ROUNDS = 30, 3
BODIES = (
    "return rng.choice(view.legal_asks())",
    "return max(view.legal_asks(), key=lambda ask: (len(view.hand.of(ask.rank)), rng.random()))",
    "return min(view.legal_asks(), key=lambda ask: (len(view.hand.of(ask.rank)), rng.random()))",
)
MAIN = "import sys; from gofish.cli.main import main; sys.exit(main())"


def race(checkout: Path, entries: str, games: str) -> tuple[float, float]:
    """Seconds by the clock, and of processor time."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    command = [checkout / ".venv/bin/python", "-c", MAIN, "tournament", entries, "--games", games]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.monotonic() - start, sum(after[:2]) - sum(before[:2])


def main(other: str, games: str = "1000", kind: str = "simple") -> None:
    checkouts = [Path(__file__).parents[1], Path(other)]
    with tempfile.TemporaryDirectory() as entries:
        for number in range(ENTRIES):
            code = f"def my_player(view, rng):\n    {BODIES[number % len(BODIES)]}\n"
            code += "my_player.notes = []\n" if kind == "remembering" else ""
            Path(entries, f"pupil{number}.py").write_text(code, encoding="utf-8")
        rounds = [[race(one, entries, games) for one in checkouts] for _ in range(ROUNDS)]
    for place, name in enumerate(["This checkout", "The other"]):
        clock, processor = map(statistics.median, zip(*(one[place] for one in rounds), strict=True))
        print(f"{name}: {clock:.1f} s, with {processor / clock:.1f} cores busy")
    print(f"Ratio: {statistics.median(ours[0] / theirs[0] for ours, theirs in rounds):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
