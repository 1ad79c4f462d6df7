"""Working JupyterLab's page: its notebooks, its menus and its kernels."""

from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page


@dataclass
class Lab:
    page: Page
    folder: Path

    def _run(self, script, given=None):
        self.page.wait_for_function("window.jupyterapp")
        self.page.evaluate(
            f"async (given) => {{ await jupyterapp.restored; await ({script}) }}", given
        )

    def open(self, file, height=768):
        """In place of those that are open. JupyterLab draws only what is within `height`."""
        self.close_all()
        self.page.set_viewport_size({"width": 1366, "height": height})
        path = (self.folder / file).relative_to(self.folder).as_posix()
        self._run("jupyterapp.commands.execute('docmanager:open', { path: given })", path)
        return self.page

    def close_all(self):
        """With nothing saved. Their kernels go on."""
        self._run("[...jupyterapp.shell.widgets('main')].forEach((one) => one.dispose())")

    def end_kernels(self):
        self._run("jupyterapp.serviceManager.sessions.shutdownAll()")

    def choose(self, menu, item):
        self.page.locator(".lm-MenuBar").get_by_text(menu, exact=True).click()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()
