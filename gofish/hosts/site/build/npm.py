"""The npm packages that the site is made with: pinned, fetched, checked and cached.

pins.json gives each one's version, the registry's hash of its archive (`integrity`), and the
`digest` of the files in it, by which any copy can be checked. It has the digest of the editor's
bundle too. tools/pin_npm.py writes it.
"""

import json
import re
import tarfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from gofish.errors import CommandError
from gofish.hosts.site.build.cache import Files, cache_folder, digest, keep, recall, scratch
from gofish.hosts.site.build.deno import NoDeno, deno

Pins = Mapping[str, Mapping[str, str]]
PINNED = json.loads(Path(__file__).with_name("pins.json").read_bytes())
PINS: Pins = PINNED["packages"]

# What Deno says, and what it means. The first match counts.
CAUSES = {
    r"checksum|integrity": "What the registry sent lacks the pinned hash, so it was not used.",
    r"certificate|UnknownIssuer": (
        "The download's certificate was refused. Check this computer's date. If the network "
        "inspects traffic, set DENO_CERT to its certificate's file."
    ),
    r"No space left|not enough space|quota exceeded": "The disk is full.",
    r"\b40[13]\b": "The registry refused. Check the sign-in in your .npmrc.",
    r"\b404\b|not exist|not found|not find": (
        "The registry does not have it. Check your .npmrc and NPM_CONFIG_REGISTRY."
    ),
    r"": "Check the internet connection, and your .npmrc and NPM_CONFIG_REGISTRY if you have them.",
}


def pyodide_package(runtime: Path | None = None) -> Files:
    """Pyodide's files. With `runtime` they come from that copy, and from nowhere else."""
    if runtime is None:
        return packages(["pyodide"])["pyodide"]
    files, title = _read_copy(runtime), _title("pyodide")
    if not files:
        raise CommandError(
            f"{runtime} holds no {title}. --runtime takes npm's .tgz of it, that file "
            "unpacked, or a copy of the cache folder of a computer that has built the site."
        )
    _check(files, PINS["pyodide"]["digest"], f"The copy of {title} in {runtime}")
    return files


def packages(names: Iterable[str]) -> dict[str, Files]:
    """Each package's files, from the cache or else from the registry."""
    found = {name: at_hand(_kept_name(name), PINS[name]["digest"]) for name in names}
    if missing := {name: PINS[name] for name, files in found.items() if not files}:
        for name, files in download(missing).items():
            keep_checked(_kept_name(name), PINS[name]["digest"], files, f"npm's {_title(name)}")
            found[name] = files
    return found


def at_hand(name: str, pinned: str, copy: Path | None = None) -> Files:
    """Kept files, from a copy of the cache or the cache itself. Damage there is as if none."""
    if copy and (copy / name).is_file():
        _check(files := recall(copy / name), pinned, str(copy / name))
        return files
    files = recall(cache_folder() / name)
    return files if digest(files) == pinned else {}


def keep_checked(name: str, pinned: str, files: Files, title: str) -> None:
    _check(files, pinned, title)
    keep(name, files)


def download(pins: Pins) -> dict[str, Files]:
    """Deno reads the user's npm settings, and holds each archive to the hash in the lock file."""
    exact = {name: f"{name}@{pin['version']}" for name, pin in pins.items()}
    config = {"nodeModulesDir": "auto", "imports": {name: f"npm:{exact[name]}" for name in pins}}
    lock = {
        "version": "5",
        "specifiers": {f"npm:{exact[name]}": pin["version"] for name, pin in pins.items()},
        "npm": {exact[name]: {"integrity": pin["integrity"]} for name, pin in pins.items()},
        "workspace": {"dependencies": sorted(f"npm:{one}" for one in exact.values())},
    }
    what = next(iter(exact.values())) + (f" and {len(pins) - 1} more" if len(pins) > 1 else "")
    advice = "With no network, give --runtime a copy (see docs/site.md)."
    project = {"deno.json": json.dumps(config).encode(), "deno.lock": json.dumps(lock).encode()}
    with scratch(project) as folder:
        try:
            said = deno("install", "--quiet", "--frozen", folder=folder)
        except NoDeno as lack:
            raise CommandError(f"Can't fetch npm's {what}. {lack} {advice}") from None
        if said:
            cause = next(cause for sign, cause in CAUSES.items() if re.search(sign, said))
            raise CommandError(f"{said}\n\nCan't fetch npm's {what}. {cause} {advice}")
        return {name: _read_folder(folder / "node_modules" / name) for name in pins}


def _check(files: Files, pinned: str, title: str) -> None:
    if digest(files) != pinned:
        raise CommandError(
            f"{title} lacks the pinned hash, so it was not used. "
            "It may be another version, or damaged. Get it again."
        )


def _read_copy(copy: Path) -> Files:
    try:
        if (copy / _kept_name("pyodide")).is_file():
            return at_hand(_kept_name("pyodide"), PINS["pyodide"]["digest"], copy)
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


def _title(name: str) -> str:
    return f"{name} {PINS[name]['version']}"


def _kept_name(name: str) -> str:
    return f"npm-{name.lstrip('@').replace('/', '-')}-{PINS[name]['version']}.zip"
