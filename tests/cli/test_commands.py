"""The command line's answers to mistakes, and the files that it writes."""

import errno
import io
import os
import socket
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from gofish.cli.main import main
from gofish.files import write_whole
from gofish.pages.names import START, notebooks_in
from gofish.pages.notebooks import course_folder


def refusal(capsys, *words):
    try:
        status = main([str(word) for word in words])
    except SystemExit as stop:
        status = stop.code
    assert status in (1, 2)
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("app --port fish", "'fish' is not a port"),
        ("--port 70000", "'70000' is not a port"),
        ("lab --port -1", "'-1' is not a port"),
        ("app --share --public", "not allowed with argument --share"),
        ("app --host 127.0.0.1", "needs --share or --public"),
        ("app --public --host 127.0.0.1:80", "with no port"),
        ("app --max-pages 0", "'0' is not a whole number from 1 up"),
        ("app --base-url http://127.0.0.1/", "is not a path such as /gofish/"),
        ("app --notebooks nowhere", f"There is no {START} in"),
        ("ap", "invalid choice"),
    ],
)
def test_a_mistake_is_named(capsys, words, cause):
    assert cause in refusal(capsys, *words.split())


@pytest.mark.parametrize("command", ["app", "lab"])
def test_a_busy_port_comes_with_the_way_out(capsys, tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        said = refusal(capsys, command, "--port", port, *[tmp_path] * (command == "lab"))
    assert f"Port {port} is already in use" in said
    assert "--port" in said


def test_lab_copies_what_is_missing_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "Zoë's notebooks"
    assert main(["lab", str(folder), "--copy-only"]) == 0
    first, *_, last = names = notebooks_in(folder)
    assert names == notebooks_in(course_folder())
    (folder / first).write_text("my work")
    (folder / last).unlink()
    assert main(["lab", str(folder), "--copy-only"]) == 0
    assert (folder / first).read_text() == "my work"
    assert (folder / last).read_bytes() == (course_folder() / last).read_bytes()


def test_lab_in_a_file_is_refused(capsys, tmp_path):
    (tmp_path / "file").write_text("kept")
    assert "can't be copied to" in refusal(capsys, "lab", tmp_path / "file")
    assert (tmp_path / "file").read_text() == "kept"


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert main(["print", "~/sheets"]) == main(["lab", "~/mine", "--copy-only"]) == 0
    assert [file.name for file in tmp_path.iterdir()] == ["home"]
    assert {file.name for file in (tmp_path / "home").iterdir()} == {"sheets", "mine"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home folder")
@pytest.mark.parametrize(
    "words", ["lab", "print", "app --notebooks", "check --notebooks", "tournament a b --chart"]
)
def test_a_home_folder_that_does_not_exist_is_named(capsys, words):
    assert "nobody's home folder" in refusal(capsys, *words.split(), "~nosuchuser/x")


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def on_a_full_disk(*words):
    """Run the command where no file can grow past 4,096 bytes."""
    pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    code = (
        "import resource, gofish.cli.main;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096));"
        "raise SystemExit(gofish.cli.main.main())"
    )
    done = subprocess.run([sys.executable, "-Bc", code, *words], capture_output=True, text=True)
    assert done.returncode == 1
    assert os.strerror(errno.EFBIG) in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("words", [["lab", "--copy-only"], ["print"]], ids=" ".join)
def test_a_full_disk_leaves_only_whole_files_and_the_next_run_finishes(tmp_path, words):
    assert main([*words, str(tmp_path / "roomy")]) == 0
    whole = files_in(tmp_path / "roomy")
    on_a_full_disk(*words, tmp_path / "full")
    assert files_in(tmp_path / "full").items() < whole.items()
    assert main([*words, str(tmp_path / "full")]) == 0
    assert files_in(tmp_path / "full") == whole


def test_a_full_disk_keeps_the_last_chart_and_the_next_run_replaces_it(tmp_path):
    chart = tmp_path / "wins.PNG"
    chart.write_bytes(b"the last chart")
    words = ["tournament", "random", "memory", "--games=4", f"--chart={chart}"]
    on_a_full_disk(*words)
    assert list(files_in(tmp_path).values()) == [b"the last chart"]
    assert main(words) == 0
    assert chart.read_bytes().startswith(b"\x89PNG")


def refuse(*_):
    raise PermissionError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("links", [True, False], ids=["hard links", "no hard links"])
def test_a_file_saved_while_ours_is_being_written_is_kept(tmp_path, monkeypatch, links):
    if not links:
        monkeypatch.setattr(os, "link", refuse)
    assert write_whole(tmp_path / "first", b"ours")
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "second").write_bytes(b"theirs"))
    assert not write_whole(tmp_path / "second", b"ours")
    found = {path.name: content for path, content in files_in(tmp_path).items()}
    assert found == {"first": b"ours", "second": b"theirs"}


def test_a_file_that_cannot_be_put_in_place_leaves_nothing(tmp_path, monkeypatch):
    for name in ("link", "rename", "replace"):
        monkeypatch.setattr(os, name, refuse)
    with pytest.raises(PermissionError):
        write_whole(tmp_path / "file", b"ours")
    assert files_in(tmp_path) == {}


def test_lab_names_a_notebook_that_was_cut_short_and_leaves_it(tmp_path, capsys):
    main(["lab", str(tmp_path), "--copy-only"])
    cut, empty, trimmed, edited, *_ = (tmp_path / name for name in notebooks_in(tmp_path))
    cut.write_bytes(cut.read_bytes()[:1000])
    empty.write_bytes(b"")
    trimmed.write_bytes(trimmed.read_bytes().rstrip())
    edited.write_bytes(b"{}")
    before = files_in(tmp_path)
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    lines = capsys.readouterr().out.splitlines()
    named = [line.partition(" is cut short")[0] for line in lines if "is cut short" in line]
    assert named == [str(cut), str(empty)]
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("words", [["lab", "--copy-only"], ["print", "--sets=1"]], ids=" ".join)
def test_a_folder_whose_name_the_console_cannot_show(tmp_path, words):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "cp1252")) as console:
        assert main([*words, str(tmp_path / "Łukasz")]) == 0
    assert b"?ukasz" in console.buffer.getvalue()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has another error for it")
def test_a_reader_that_has_gone_gets_no_traceback(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "gofish", "print", tmp_path, "--sets=1"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
    assert (tmp_path / "key-1.html").is_file()


def test_a_command_reads_notebooks_without_building_a_grammar_of_iris(tmp_path):
    command = [sys.executable, "-Ximporttime", "-m", "gofish", "outline", tmp_path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "jsonschema" in imports
    assert "rfc3987_syntax." not in imports
