"""`gofish lab`: JupyterLab on the learner's own copy of the notebooks."""

import argparse
import os
from pathlib import Path
from typing import Any

from gofish.app.options import Refusal, is_free, port_number
from gofish.app.pages import START, course_folder, notebooks_in

NEWS = "@jupyterlab/apputils-extension:announcements"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-gofish"),
        metavar="FOLDER",
        help="where your copy lives (default: my-gofish); files there are never overwritten",
    )
    parser.add_argument("--port", type=port_number, help="the port for JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--copy-only", action="store_true", help="copy the notebooks, and stop")


def copy_course(folder: Path) -> list[str]:
    """Copy the notebooks that `folder` lacks, and return their paths."""
    source = course_folder()
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for name in notebooks_in(source):
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        content = (source / name).read_bytes()
        try:
            with target.open("xb") as file:
                file.write(content)
        except FileExistsError:
            continue
        copied.append(name)
    return copied


def _without_news(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's question about news would pop up over the table."""
    disabled = [*page_config.get("disabledExtensions", []), NEWS]
    return {**page_config, "disabledExtensions": disabled}


def run(args: argparse.Namespace) -> int:
    if args.port and not is_free(args.port):
        raise Refusal(f"Port {args.port} is already in use. Leave --port out to get a free one.")
    folder = args.folder.expanduser().resolve()
    try:
        copied = copy_course(folder)
    except OSError as error:
        raise Refusal(
            f"The notebooks can't be copied to {folder}: {error.strerror}.\n"
            "Name a folder that you can write to: gofish lab FOLDER"
        ) from None
    print(f"Your notebooks are in {folder} ({len(copied)} copied, none overwritten).", flush=True)
    if args.copy_only:
        return 0

    # JupyterLab looks for kernels and widgets in this environment first.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    from jupyterlab.labapp import LabApp

    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START}",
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
    server.start()
    return 0
