"""The scripts are checked, their bundle is fresh, and they agree with Python about a message."""

import json
import subprocess

import bundle
from scripts import OLDER, SOURCES, WEB

from gofish import deal, play
from gofish.course import house_rules, referee


def test_the_bundle_was_made_from_todays_scripts():
    made_from = bundle.BUNDLE.read_text("utf-8").partition("\n")[0]
    assert made_from == bundle.first_line(), "Run: python tools/bundle.py"


def test_every_new_script_asks_for_the_type_checker():
    scripts = [file for file in SOURCES if file.suffix == ".js"]
    assert WEB / "screen.js" in scripts
    assert [
        file for file in scripts if not file.read_text("utf-8").startswith("// @ts-check")
    ] == []
    assert [file for file in OLDER if not file.exists()] == []


def test_what_python_sends_has_the_scripts_types(tmp_path):
    game = play(deal(seed=42)).screen
    game.choose({"serial": 0, "choice": "ask-8"})
    assert any("fly" in step for step in game.state["table"]["steps"])

    def fits(*states):
        types = (WEB / "messages.d.ts").read_text("utf-8")
        code = f'/// <reference lib="dom" />\n{types}\n'
        code += f"export const states: State[] = {json.dumps(states)};"
        (tmp_path / "sent.ts").write_text(code, "utf-8")
        check = [bundle.DENO, "check", "--no-remote", "sent.ts"]
        return subprocess.run(check, cwd=tmp_path, check=False).returncode == 0

    assert fits(game.state, house_rules().screen.state, referee(1).screen.state)
    assert not fits({**game.state, "unknown": 1})
