"""`--public` behind nginx, under a path prefix, with the configuration that we ship."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from app.sample import write_course
from browser.harness import free_port, listening, running, stop, wait_until
from playwright.sync_api import expect

SHIPPED = Path(__file__).resolve().parents[2] / "hosting" / "nginx.conf"
NGINX = shutil.which("nginx")


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="nginx is not installed")
def test_a_game_is_played_through_nginx(tmp_path, new_page):
    options = ["--public", "--base-url=/gofish/", "--notebooks", write_course(tmp_path)]
    with running("app", *options) as app:
        port = free_port()
        location = SHIPPED.read_text().replace(":8866", f":{app.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {' '.join(f'{kind}_temp_path temp;' for kind in kinds)}\n"
            f"server {{ listen 127.0.0.1:{port};\n{location} }} }}"
        )
        nginx = subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf"])
        try:
            wait_until(lambda: listening(port))
            page = new_page(f"http://127.0.0.1:{port}/gofish")
            page.get_by_role("link", name="To practice").click()
            page.get_by_role("link", name="Play", exact=True).click()
            page.get_by_role("button", name="Ask for").first.click()
            expect(page.get_by_role("log")).to_contain_text("You ask")
            assert page.url == f"http://127.0.0.1:{port}/gofish/voila/render/07-play.ipynb"
            page.goto("about:blank")
        finally:
            stop(nginx)
