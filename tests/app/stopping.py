"""How the app must stop."""

import signal

from browser.harness import alive, wait_until


def assert_ctrl_c_leaves_nothing(app, temporary_folder):
    family = app.family()
    assert len(family) >= 2
    app.process.send_signal(signal.SIGINT)
    assert app.process.wait(30) == 0
    wait_until(lambda: not alive(family))
    assert app.output().endswith("Press Ctrl-C to stop.\nGo Fish has stopped.\n")
    assert not list(temporary_folder.iterdir())
