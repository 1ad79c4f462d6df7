"""Writing a class's files, and racing them as a teacher would."""

import csv
import io
import json
import zipfile

from gofish.cli.main import main

DEF = "def my_player(view, rng):\n    "
PLAIN = DEF + "return rng.choice(view.legal_asks())\n"
FIRST, LAST = (DEF + f"return view.legal_asks()[{place}]\n" for place in (0, -1))


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def race(*words):
    """Each player's row. It writes in the current folder."""
    assert main(["tournament", "--games=12", "--csv=out.csv", *words]) == 0
    with open("out.csv", encoding="utf-8-sig", newline="") as file:
        return {row["player"]: row for row in csv.DictReader(file)}


def rates(*words):
    return {name: row["rate"] or row["problem"] for name, row in race(*words).items()}


def problems(*words):
    """Of a race that is only long enough to show them."""
    rows = race("random", "memory", *words, "--games=2", "--seats=2")
    return {name: row["problem"] for name, row in rows.items() if row["problem"]}
