"""`gofish lab`: JupyterLab on the learner's own copy of the notebooks."""

import argparse
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from gofish.cli.options import add_language, is_free, port_number, user_path
from gofish.errors import CommandError
from gofish.files import write_whole
from gofish.hosts.jupyter import lab_extension
from gofish.i18n.language import ENGLISH, speaking
from gofish.pages.names import START, notebooks_in
from gofish.pages.notebooks import Page, course_folder

OWN_FOLDER = Path("my-gofish")
NEWS = "@jupyterlab/apputils-extension:announcements"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=user_path,
        metavar="FOLDER",
        help="where your copy lives (default: my-gofish); files there are never overwritten",
    )
    parser.add_argument("--port", type=port_number, help="the port for JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--copy-only", action="store_true", help="copy the notebooks, and stop")
    add_language(parser, "the language of new copies, which go in my-gofish-L (default: en)")


def copy_course(folder: Path) -> list[str]:
    """Copy the notebooks that `folder` lacks, and return their paths."""
    source = course_folder()
    copied = []
    for name in notebooks_in(source):
        target, content = folder / name, Page(source, name).for_jupyter()
        target.parent.mkdir(parents=True, exist_ok=True)
        if write_whole(target, content):
            copied.append(name)
        elif _is_cut_short(target, content):
            print(f"{target} is cut short. Delete it, and run this again for a whole copy.")
    # Plain Voilà reads this in the folder that it is started in, and leaves out `lab-only` cells.
    write_whole(folder / "voila.json", (source / "voila.json").read_bytes())
    return copied


def _is_cut_short(file: Path, whole: bytes) -> bool:
    with suppress(OSError):
        return whole.rstrip()[:-1].startswith(file.read_bytes())
    return False


def _without_news(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's question about news would pop up over the table."""
    disabled = [*page_config.get("disabledExtensions", []), NEWS]
    return {**page_config, "disabledExtensions": disabled}


def run(args: argparse.Namespace) -> int:
    if args.port and not is_free(args.port):
        raise CommandError(
            f"Port {args.port} is already in use. Leave --port out to get a free one."
        )
    code = args.lang or ENGLISH
    usual = OWN_FOLDER if code == ENGLISH else Path(f"{OWN_FOLDER}-{code}")
    folder = (args.folder or usual).resolve()
    try:
        with speaking(code):
            copied = copy_course(folder)
    except OSError as error:
        raise CommandError(
            f"The notebooks can't be copied to {folder}: {error.strerror}.\n"
            "Name a folder that has room, and that you can write to: gofish lab FOLDER"
        ) from None
    print(f"Your notebooks are in {folder} ({len(copied)} copied, none overwritten).", flush=True)
    with suppress(CommandError):
        if args.lang and Page(folder, START).own_language != code:
            print(f"Those that were there keep their language. For {code}, name a new folder.")
    if args.copy_only:
        return 0

    # JupyterLab looks for kernels and widgets in this environment first.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    from jupyterlab.labapp import LabApp

    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START}",
        f"--LabApp.extra_labextensions_path={lab_extension.FOLDER}",
        # No look-ups on the internet: news, updates and the extension catalogue.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--ServerApp.allow_root=True",
    ]
    if args.port is not None:
        options += [f"--port={args.port}", "--ServerApp.port_retries=0"]
    if args.no_browser:
        options.append("--no-browser")
    server = LabApp.initialize_server(options)  # type: ignore[no-untyped-call]
    server.web_app.settings["page_config_hook"] = _without_news
    lab_extension.load(server)
    server.start()
    return 0
