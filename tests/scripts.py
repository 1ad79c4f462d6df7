"""Which JavaScript files the checks cover: all but those that were there before the checks."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "gofish" / "web"
OLDER = {
    WEB / name
    for name in (
        "dom.js",
        "link.js",
        "frame/course.js",
        "frame/no-mathjax.js",
        "panel/panel.js",
        "table/cards.js",
        "table/felt.js",
        "table/flights.js",
        "table/table.js",
    )
}
SOURCES = sorted({*WEB.rglob("*.js"), *WEB.rglob("*.d.ts")} - OLDER - {*WEB.rglob("*.min.js")})
TESTS = sorted((ROOT / "tests").rglob("*.test.js"))
