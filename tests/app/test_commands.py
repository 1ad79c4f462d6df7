"""The command line's answers to mistakes, and `gofish lab`'s copy of the notebooks."""

import socket

import pytest

from gofish.app.cli import main
from gofish.app.pages import START, course_folder, notebooks_in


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
