"""Pyodide's files: from npm, from the cache, or from a copy that `--runtime` names."""

import re
import tarfile
import zlib
from pathlib import Path

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import Files, checked, pinned, recall
from gofish.hosts.site.build.install import installed, versions

VERSION = versions("pyodide")["pyodide"]
# Of its files. The lock's hash is of their archive, and so can't vouch for an unpacked copy.
DIGEST = "475e6fd6c6864d43911e53d7e94a492c48e11c641d64ee18edf65d7a845d85af"
KEPT_NAME = f"npm-pyodide-{VERSION}.zip"


def pyodide_package(runtime: Path | None = None) -> Files:
    """With `runtime` they come from that copy, and from nowhere else."""
    if runtime is None:
        return pinned(KEPT_NAME, DIGEST, _download)
    if files := _read_copy(runtime):
        return checked(files, DIGEST, f"The copy of pyodide {VERSION} in {runtime}")
    raise CommandError(
        f"{runtime} holds no pyodide {VERSION}. --runtime takes npm's .tgz of it, that file "
        "unpacked, or a copy of the cache folder of a computer that has built the site."
    )


def _download() -> Files:
    with installed("pyodide") as folder:
        return _read_folder(folder / "pyodide")


def _read_copy(copy: Path) -> Files:
    try:
        if (copy / KEPT_NAME).is_file():
            return recall(copy / KEPT_NAME)
        if copy.is_file():
            return _read_archive(copy)
        copy.stat()
        folders = [one for one in (copy, copy / "package") if (one / "pyodide.mjs").is_file()]
        return _read_folder(folders[0]) if folders else {}
    except (tarfile.TarError, EOFError, zlib.error):
        raise CommandError(f"{copy} is not a whole .tgz file. Get it again.") from None
    except OSError as error:
        raise CommandError(f"Can't read {copy}: {error.strerror or error}.") from None


def _read_archive(path: Path) -> Files:
    with tarfile.open(path) as archive:
        opened = ((one.name, archive.extractfile(one)) for one in archive if one.isfile())
        return {name.partition("/")[2]: file.read() for name, file in opened if file}


def _read_folder(folder: Path) -> Files:
    """Without the hidden files that a file manager or a package client leaves in it."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not re.search(r"(^|/)(\.|node_modules/)", name)
    }
