"""A build replaces only an earlier build, and replaces all of it or none."""

import errno
import hashlib
import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from gofish.errors import CommandError
from gofish.hosts.site.build import folder as module
from gofish.hosts.site.build.folder import LIST, check, publish

OLD = {"index.html": b"old", "more/odds.html": b"old", "gone.html": b"old"}
NEW = {"index.html": b"new", "more/odds.html": b"new", "static/a.js": b"new"}


def held(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def site(tmp_path):
    publish(tmp_path / "www" / "site", OLD)
    return tmp_path / "www" / "site"


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("This account may not make links.")


def test_a_build_replaces_the_last_and_leaves_git_and_cname(site):
    (site / ".git").mkdir()
    theirs = {".git/HEAD": b"main", "CNAME": b"fish.example"}
    for name, content in {**theirs, "more/.DS_Store": b""}.items():
        (site / name).write_bytes(content)
    publish(site, NEW)
    assert held(site) == {**NEW, **theirs, ".nojekyll": b"", LIST: (site / LIST).read_bytes()}


@pytest.mark.parametrize("name", ["notes.txt", "more/mine.html", "gone.html/inside"])
def test_a_file_added_to_a_build_is_named_and_kept(site, name):
    (site / "gone.html").unlink()
    (site / name).parent.mkdir(exist_ok=True)
    (site / name).write_text("mine")
    before = held(site)
    with pytest.raises(CommandError, match=name.removesuffix("/inside")):
        publish(site, NEW)
    assert held(site) == before


@pytest.mark.parametrize("is_of_an_earlier_release", [False, True])
def test_an_edit_is_named_and_kept_until_it_is_deleted(site, is_of_an_earlier_release):
    if is_of_an_earlier_release:
        hashes = {name: hashlib.sha256(content).hexdigest() for name, content in OLD.items()}
        (site / "service-worker.js").write_text(f"self.gofishSite = {json.dumps(hashes)};")
        (site / LIST).write_text(json.dumps(sorted(held(site))))
    (site / "more/odds.html").write_text("mine")
    before = held(site)
    with pytest.raises(CommandError, match=r"undo the edits .* to more/odds\.html\. Nothing"):
        publish(site, NEW)
    assert held(site) == before
    (site / "more/odds.html").unlink()
    publish(site, NEW)
    assert held(site).items() >= NEW.items()


def test_gits_line_endings_are_no_edit(site):
    publish(site, {"index.html": b"one\ntwo\n"})
    (site / "index.html").write_bytes(b"one\r\ntwo\r\n")
    publish(site, NEW)
    assert held(site).items() >= NEW.items()


def test_somebody_elses_site_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CommandError, match=r"index\.html"):
        publish(tmp_path, NEW)
    assert held(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "index.html/below"])
def test_a_file_is_no_folder(site, name):
    with pytest.raises(CommandError, match="is a file"):
        check(site / name)


@pytest.mark.parametrize("inside", [".", "more"])
def test_the_working_folder_is_refused(site, monkeypatch, inside):
    monkeypatch.chdir(site / inside)
    with pytest.raises(CommandError, match="working in"):
        check(site)


def test_links_are_refused(site, tmp_path):
    link(tmp_path / "link", site)
    with pytest.raises(CommandError, match="is a link"):
        check(tmp_path / "link")
    (site / "gone.html").unlink()
    link(site / "gone.html", site / "index.html")
    with pytest.raises(CommandError, match=r"gone\.html"):
        check(site)


def test_a_full_disk_leaves_the_last_build(site, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = held(site)
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(CommandError, match="No space left"):
        publish(site, NEW)
    assert held(site) == before


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_locked_folder_is_waited_for_and_then_left_whole(site, monkeypatch, refusals):
    def replace(source, target, real=os.replace, tries=itertools.count()):  # noqa: B008
        if source == site / "more" and next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    before = held(site)
    monkeypatch.setattr(os, "replace", replace)
    if refusals < module.TRIES:
        publish(site, NEW)
        assert held(site).items() >= NEW.items()
    else:
        with pytest.raises(CommandError, match="Close any program"):
            publish(site, NEW)
        assert held(site) == before


@pytest.mark.parametrize("step", range(11))
def test_ctrl_c_or_a_power_cut_at_any_step_is_undone(site, tmp_path, monkeypatch, step):
    def move(source, target, real=module._move, steps=itertools.count()):  # noqa: B008
        if next(steps) == step:
            shutil.copytree(site, tmp_path / "after-the-cut")
            raise KeyboardInterrupt
        real(source, target)

    before = held(site)
    monkeypatch.setattr(module, "_move", move)
    with pytest.raises(KeyboardInterrupt):
        publish(site, NEW)
    assert held(site) == before
    check(tmp_path / "after-the-cut")
    assert held(tmp_path / "after-the-cut") == before
