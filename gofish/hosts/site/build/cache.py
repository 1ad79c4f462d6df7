"""Where the build keeps what is slow to fetch or to make."""

import hashlib
import os
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from gofish.errors import CommandError
from gofish.files import write_whole

Files = dict[str, bytes]  # by relative path, with forward slashes
KEPT_OF_A_KIND = 8


def cache_folder() -> Path:
    """The user's cache folder for Go Fish, or the one that GOFISH_CACHE names."""
    chosen = os.environ.get("GOFISH_CACHE")
    return (Path(chosen) if chosen else user_cache_path("gofish-notebooks", False)).absolute()


@contextmanager
def scratch(files: Mapping[str, bytes]) -> Iterator[Path]:
    """A folder in the cache that starts with these files, and is gone afterwards."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache_folder(), ignore_cleanup_errors=True) as name:
            for path, content in files.items():
                Path(name, path).parent.mkdir(parents=True, exist_ok=True)
                Path(name, path).write_bytes(content)
            yield Path(name).resolve()
    except OSError as error:
        raise CommandError(
            f"Can't write to the cache, {cache_folder()}: {error.strerror or error}. "
            "Set GOFISH_CACHE to a folder with room, where you may write."
        ) from None


def digest(files: Mapping[str, bytes]) -> str:
    """One SHA-256 for these names and contents."""
    lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256("".join(lines).encode(errors="replace")).hexdigest()


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    """A zip file that depends on no clock and no platform."""
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def recall(path: Path) -> Files:
    """The files in a kept zip, or none if it is missing or damaged."""
    try:
        return unzipped(path.read_bytes())
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile):
        return {}


def keep(name: str, files: Files) -> None:
    with scratch({}):
        write_whole(cache_folder() / name, zipped(files), overwrite=True)


def checked(files: Files, wanted: str, title: str) -> Files:
    if digest(files) != wanted:
        raise CommandError(
            f"{title} lacks the pinned hash, so it was not used. It may be another version, "
            f"or damaged. Get it again. (Its digest is {digest(files)}.)"
        )
    return files


def pinned(name: str, wanted: str, make: Callable[[], Files], copy: Path | None = None) -> Files:
    """The files with the `wanted` digest: from a copy of the cache, the cache, or else `make`."""
    if copy and (copy / name).is_file():
        return checked(recall(copy / name), wanted, str(copy / name))
    if digest(files := recall(cache_folder() / name)) != wanted:
        keep(name, files := checked(make(), wanted, name))
    return files


def remembered(kind: str, inputs: Mapping[str, bytes], make: Callable[[], Files]) -> Files:
    """What `make` gave for these very inputs, the last time if there was one."""
    name = f"{kind}-{digest(inputs)[:24]}.zip"
    if files := recall(cache_folder() / name):
        return files
    keep(name, files := make())
    with suppress(OSError):
        for old in sorted(cache_folder().glob(f"{kind}-*"), key=os.path.getmtime)[:-KEPT_OF_A_KIND]:
            old.unlink()
    return files
