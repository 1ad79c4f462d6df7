"""Unpacking the `.zip` that a school's platform downloads."""

import re
import shutil
import zipfile
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from gofish.i18n.text import printable
from gofish.tournaments.entries.limits import MOST_DEPTH

MOST_MEGABYTES, MOST_FILES = 200, 10_000
_IS_UTF_8, _IS_LOCKED = 0x800, 0x1


class Unpacker:
    """The limits are for one archive together with any that are inside it."""

    def __init__(self) -> None:
        self._bytes = self._files = 0

    def unpack(self, archive: Path, folder: Path) -> None:
        """Nothing is written unless every path is sound. A `ValueError` says why not."""
        try:
            with zipfile.ZipFile(archive) as opened:
                members = [(one, _parts(one)) for one in opened.infolist()]
                self._count([one for one, _ in members])
                folder.mkdir(parents=True)
                for member, parts in members:
                    path = folder.joinpath(*parts)
                    is_folder = not parts or member.filename.endswith(("/", "\\"))
                    (path if is_folder else path.parent).mkdir(parents=True, exist_ok=True)
                    if not is_folder:
                        with opened.open(member) as packed, unused(path).open("xb") as file:
                            shutil.copyfileobj(packed, file)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            why = f"it is damaged, or is not a zip file ({error})."
        except OSError as error:
            why = f"it can't be unpacked: {error.strerror or error}."
        except ValueError as error:
            why = str(error)
        else:
            return
        raise ValueError(printable(f"{archive.name} is refused: {why}"))

    def _count(self, members: list[zipfile.ZipInfo]) -> None:
        size = self._bytes + sum(one.file_size for one in members)  # zipfile reads no further
        if size > MOST_MEGABYTES * 1_000_000:
            raise ValueError(f"it unpacks to over {MOST_MEGABYTES} MB.")
        if self._files + len(members) > MOST_FILES:
            raise ValueError(f"it holds over {MOST_FILES:,} files.")
        if any(one.flag_bits & _IS_LOCKED for one in members):
            raise ValueError("it has a password. Unpack it yourself, and name the folder.")
        self._bytes, self._files = size, self._files + len(members)


def unused(path: Path) -> Path:
    """A cloud drive lets two files have one name. The second becomes "name (2)"."""
    others = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(one for one in others if not one.exists()) if path.exists() else path


def _parts(member: zipfile.ZipInfo) -> list[str]:
    name = member.filename
    if not member.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):  # A Mac writes UTF-8, and does not say so.
            name = name.encode("cp437").decode()
    parts = re.split(r"[/\\]", name)
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:", name):
        raise ValueError(f'the path "{name}" leads outside it.')
    if len(parts) > MOST_DEPTH:
        raise ValueError(f"its folders go over {MOST_DEPTH} deep.")
    fit_for_windows = (re.sub(r'[<>:"|?*\x00-\x1f]', "_", part).rstrip(". ") for part in parts)
    return [part for part in fit_for_windows if part]
