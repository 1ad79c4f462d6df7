from random import Random

import pytest

SERVERS = ("jupyterlab", "shared", "voila")


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    """In this process, a test's unnumbered deals and seeds are the same in every run."""
    rng = Random(0)
    monkeypatch.setattr("gofish.engine.dealing.SystemRandom", lambda: rng)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes a file, as nbval needs, or all that share a server."""
    for item in items:
        servers = [name for name in SERVERS if name in getattr(item, "fixturenames", ())]
        group = f"{item.path.parent.name}-{servers[0] if servers else item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
