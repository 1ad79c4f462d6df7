from random import Random

import pytest

SERVERS = ("jupyterlab", "shared", "voila")


@pytest.fixture(autouse=True)
def seeded_tables(monkeypatch):
    """Shared tables in this process deal the same games in every run."""
    rng = Random(0)
    monkeypatch.setattr("gofish.rooms.play.secret_deal_number", lambda: rng.getrandbits(128))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes a file, as nbval needs, or all that share a server."""
    for item in items:
        servers = [name for name in SERVERS if name in getattr(item, "fixturenames", ())]
        group = f"{item.path.parent.name}-{servers[0] if servers else item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
