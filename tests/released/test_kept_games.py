"""Places that browsers have kept for games and experiments. Add samples, but never edit one."""

import json
from pathlib import Path

import pytest

import gofish
from gofish import course

SAMPLES = json.loads((Path(__file__).parent / "kept" / "games.json").read_text(encoding="utf-8"))
NAMES = {name: getattr(door, name) for door in (gofish, course) for name in door.__all__}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["cell"])
def test_a_kept_place_opens(sample):
    screen = eval(sample["cell"], dict(NAMES)).screen
    screen.choose({"serial": 0, "choice": "resume", "text": json.dumps(sample["kept"])})
    assert screen.state["note"] == ""
    shown = {key: value for key, value in sample["kept"].items() if key != "slips"}  # never shown
    assert json.loads(screen.state["kept"]).items() >= shown.items()
    if table := screen.state["table"]:
        near = " ".join(table["scene"]["seats"][0]["cards"])
        shows = {"deal": table["deal"], "move": table["scene"]["move"], "near": near}
        assert shows == sample["shows"]
