from browser.harness import assert_accessible
from playwright.sync_api import expect

COUNTED = ["224,848 of the 133,784,560", "40.5%", "8.1%", "16.7%"]


def test_guess_simulate_then_count(app, open_page):
    page = open_page(f"{app.url}/voila/render/more/odds.ipynb", size=(390, 664))
    panels = page.locator(".gofish-panel")
    expect(panels).to_have_count(4)
    for panel, counted in zip(panels.all(), COUNTED, strict=True):
        expect(panel).not_to_contain_text("Simulate")
        panel.get_by_role("button").first.click()
        panel.get_by_role("slider").fill("0")
        panel.get_by_role("button", name="Try 10 ").click()
        panel.get_by_role("button", name="Work it out").click()
        expect(panel).to_contain_text(counted)

    panels.nth(1).get_by_role("slider", name="You hold").fill("3")
    expect(panels.nth(1)).to_contain_text("15.6%")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
