"""Links between the pages, and everything that is printed."""

import io
import re
from urllib.parse import urljoin, urlsplit

import pytest
from browser.harness import assert_accessible
from browser.playing import address, button
from course import PAGES
from playwright.sync_api import expect
from pypdf import PdfReader

from gofish import PRACTICE
from gofish.engine.notation import read_rules
from gofish.i18n.language import speaking
from gofish.pages.plans import PLANS, plan_page
from gofish.paper import PaperSet, guide_page, sheets
from gofish.paper.probability import odds_sheets

LONGEST_RULES = (
    "rules=hand_size-10,named_card,refill-5,turn_to_asked,books_face_down,face_value&games=3"
)


def printed(page):
    """The pages of paper, which must be the same count on A4 and on Letter."""
    a4, letter = (PdfReader(io.BytesIO(page.pdf(format=paper))).pages for paper in ("A4", "Letter"))
    assert len(a4) == len(letter)
    return a4


def test_every_link_leads_to_a_page(site_build):
    targets = set()
    for name in PAGES:
        main = site_build[f"{name}.html"].decode().partition("<main")[2].partition("</main>")[0]
        links = re.findall(r'<a [^>]*href="([^"]*)"', main)
        assert links
        targets |= {urlsplit(urljoin(f"/{name}.html", link)).path for link in links}
    assert targets - {"/"} == {f"/{name}.html" for name in PAGES}


@pytest.mark.parametrize(
    ("name", "query", "words"),
    [("more/reference", "", "7 cards each"), ("more/house-rules", LONGEST_RULES, "10 cards each")],
)
def test_the_print_button_gives_one_page(host, warm_page, name, query, words):
    page = warm_page(address(host, name, query), dark=True)
    expect(page.locator(".gofish-guide")).to_contain_text(words)
    assert_accessible(page)
    page.evaluate("window.print = () => { window.printed = true }; 0")
    button(page, "Print").click()
    assert page.evaluate("window.printed")
    [sheet] = (" ".join(one.extract_text().split()) for one in printed(page))
    assert sheet.startswith("How to play Go Fish")
    assert words in sheet
    assert "7. Finish" in sheet


def test_the_paper_version_fits_its_pages(host, warm_page):
    page = warm_page(f"{host.url}/sheets/")
    page.set_content(guide_page())
    assert len(printed(page)) == 1
    pages = {"worksheet": 2, "key": 2}
    pairs = read_rules("traditional,book_size-2")
    for seed, code, rules in ((1, "en", PRACTICE), (2, "es", pairs), (3, "es", PRACTICE)):
        with speaking(code):
            papers = sheets(PaperSet(seed, rules))
            if rules is PRACTICE:  # The others are the same under any rules.
                papers |= odds_sheets() | {name: plan_page(name) for name in PLANS}
        for name, html in papers.items():
            page.set_content(html)
            assert len(printed(page)) == pages.get(name, 1), (name, code)
