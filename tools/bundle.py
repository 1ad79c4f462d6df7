"""Join web/widget.js and all that it imports into web/screen.min.js. Run this after changing them.

A widget's module must come as one text. The first line holds a digest of the sources, so that a
test can tell a stale bundle with no network. Deno fetches its bundler on first use.
"""

import hashlib
import os
import subprocess
import sysconfig
from pathlib import Path

WEB = Path(__file__).resolve().parents[1] / "gofish" / "web"
BUNDLE = WEB / "screen.min.js"
FOLDERS = (".", "table", "panel", "settings", "sound", "speech", "work")
DENO = Path(sysconfig.get_path("scripts"), "deno")


def first_line() -> str:
    """What the bundle starts with, if it was made from the sources as they are now."""
    sources = [file for folder in FOLDERS for file in (WEB / folder).glob("*.js")]
    texts = sorted(file.read_text("utf-8") for file in sources if file != BUNDLE)
    digest = hashlib.sha256("".join(texts).encode()).hexdigest()
    return f"// Made by tools/bundle.py from {digest[:16]}"


if __name__ == "__main__":
    command = [os.fspath(DENO), "bundle", "--quiet", "--minify", "--platform=browser", "widget.js"]
    script = subprocess.check_output(command, cwd=WEB, encoding="utf-8")
    BUNDLE.write_text(f"{first_line()}\n{script}", encoding="utf-8", newline="\n")
