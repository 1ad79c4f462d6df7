"""Firefox and WebKitGTK as Debian ships them, which Playwright can't drive.

Each is given a proxy that refuses every connection, so it can reach nothing but loopback.
"""

import http.client
import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from browser.harness import free_port, listening, stop, wait_until

SECONDS = 90
TIMEOUTS = {"script": SECONDS * 1000, "pageLoad": SECONDS * 1000}
FIREFOX_OFF = (
    "app.normandy.enabled",
    "app.shield.optoutstudies.enabled",
    "app.update.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.search.update",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "javascript.options.ion",  # As `SHORT_LIVED` does in Chromium, this and the next save work.
    "javascript.options.wasm_optimizingjit",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "nimbus.rollouts.enabled",
)


def program(name, package):
    return shutil.which(name) or pytest.skip(f"{name} is not installed: Debian has it in {package}")


@contextmanager
def dead_end():
    """A port that is ours, and that nothing listens on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def started(command, home, stdout=None, **env):
    """A program that keeps all of its files in `home`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "WAYLAND_"))}
    env = {**inherited, "HOME": str(home), **env}
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=stdout) as process:
        try:
            yield process
        finally:
            stop(process)


class Tab:
    """`send` takes one of WebDriver's commands, by its path."""

    def __init__(self, send):
        self._send = send

    def go(self, url):
        self._send("url", {"url": url})

    def reload(self):
        """As a person does. Firefox's own command would go past the service worker."""

        def is_reloaded():
            with suppress(AssertionError):  # The page went while it was being asked.
                return (
                    self.run('return performance.getEntriesByType("navigation")[0].type')
                    == "reload"
                )

        self.run("setTimeout(() => location.reload(), 100)")
        wait_until(is_reloaded, SECONDS)

    def run(self, body):
        """The result of an async function with this body."""
        return self._send(
            "execute/sync", {"script": f"return (async () => {{{body}}})()", "args": []}
        )


@contextmanager
def firefox(home):
    """Driven by Marionette, which is built in: each message is its length, a colon and JSON."""
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--marionette", "--no-remote"]
    names = {"url": "Navigate", "execute/sync": "ExecuteScript"}
    with dead_end() as nowhere:
        settings = dict.fromkeys(FIREFOX_OFF, False) | {
            "marionette.port": (port := free_port()),
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "services.settings.server": "data:,#remote-settings-dummy/v1",
            "network.proxy.type": 1,
            **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
            **{f"network.proxy.{kind}_port": nowhere for kind in ("http", "ssl")},
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        Path(home, "user.js").write_text("".join(lines), encoding="utf-8")
        env = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with started([*command, "--profile", home], home, **env):
            wait_until(lambda: listening(port), SECONDS)
            with socket.create_connection(("127.0.0.1", port), SECONDS + 10) as line:
                incoming = line.makefile("rb")

                def receive():
                    length = b""
                    while (byte := incoming.read(1)).isdigit():
                        length += byte
                    return json.loads(incoming.read(int(length)))

                def send(name, given):
                    text = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", given]).encode()
                    line.sendall(b"%d:%s" % (len(text), text))
                    _, _, error, result = receive()
                    assert not error, error
                    return result.get("value")

                receive()  # its greeting
                send("NewSession", {"timeouts": TIMEOUTS})
                yield Tab(send)


@contextmanager
def webkit(home, user_agent):
    """It has no headless mode, so it gets a screen of its own."""
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    screen = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    [browser, *_] = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")) or [
        program("MiniBrowser", "webkit2gtk-driver")
    ]
    port = free_port()

    def post(path, given):
        line = http.client.HTTPConnection("127.0.0.1", port, timeout=SECONDS + 10)
        line.request("POST", path, json.dumps(given))
        with line.getresponse() as answer:
            value = json.load(answer)["value"]
        line.close()
        assert answer.status == 200, value
        return value

    with dead_end() as nowhere, started(screen, home, subprocess.PIPE) as display:
        env = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            **dict.fromkeys(("JSC_useFTLJIT", "JSC_useOMGJIT"), "0"),  # as `SHORT_LIVED` does
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with started([driver, f"--port={port}"], home, **env):
            wait_until(lambda: listening(port), SECONDS)
            options = {
                "binary": str(browser),
                "args": ["--automation", f"--user-agent={user_agent}"],
            }
            proxy = dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{nowhere}")
            wanted = {
                "webkitgtk:browserOptions": options,
                "proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1"], **proxy},
                "timeouts": TIMEOUTS,
            }
            session = post("/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
            yield Tab(lambda path, given: post(f"/session/{session}/{path}", given))
