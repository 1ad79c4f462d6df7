"""Prints a course for the board. The app runs this, so as not to run the cells itself."""

import argparse
from pathlib import Path

from gofish.course import install_host
from gofish.pages.outline import course_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path)


def run(args: argparse.Namespace) -> int:
    install_host(lambda screen: screen)
    print(course_in(args.folder.resolve()).to_json())
    return 0
