from browser.harness import assert_accessible
from browser.playing import PHONE, button
from playwright.sync_api import expect


def test_mark_count_and_simulate_on_a_phone(host, warm_page):
    page = warm_page(host.page("more/odds"), **PHONE)
    step = page.locator(".lesson-step:not([hidden])")

    def done_and_on():
        expect(step.locator(".gofish-panel")).to_have_attribute("data-done", "true")
        expect(step.locator(".gofish-panel")).to_be_in_viewport(ratio=1)
        assert_accessible(page, ".lesson-step:not([hidden])")
        button(page, "Next").click()

    button(page, "Next").click()
    for rank, chance in (("seven", "0,6"), ("king", "5/6")):
        expect(step.locator("button.outcome")).to_have_count(15)
        for hand in step.get_by_role("button", name=rank).all():
            hand.click()
        button(step, "Check").click()
        done_and_on()
        step.get_by_role("textbox").fill("1/2")
        page.keyboard.press("Enter")
        expect(step.locator(".bad")).to_contain_text("ount")
        step.get_by_role("textbox").fill(chance)
        button(step, "Check").click()
        done_and_on()

    button(step, "Deal 10").click(click_count=3)
    expect(step).to_contain_text("After 30 trials")
    with page.expect_download() as download:
        button(step, "Download the trials as CSV").click()
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 121
    tallies = step.locator(".tallies").inner_text()
    page.reload()
    expect(step.locator(".tallies")).to_have_text(tallies, use_inner_text=True)
    button(step, "Deal 1,000").click()
    done_and_on()
