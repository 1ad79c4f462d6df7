"""A click in the app beside one on a bare ipywidgets button: that part of classroom.py alone.

python benchmarks/clicks.py
"""

import asyncio

from classroom import BUTTON, CARDS, bare_voila, launch, running, time_clicks
from classroom_learners import new_page, open_in
from playwright.async_api import async_playwright


async def main():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        with running("app", echo=False) as app, bare_voila() as (_, bare):
            ours, theirs = await new_page(browser, CARDS), await new_page(browser, BUTTON)
            await open_in(theirs, bare)
            await asyncio.sleep(10)  # for the app to run its pages ahead
            await time_clicks(ours, theirs, f"{app.url}/")


if __name__ == "__main__":
    asyncio.run(main())
