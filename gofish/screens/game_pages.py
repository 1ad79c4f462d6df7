"""The screens that each fill a page with a whole game."""

from gofish.engine.rules import TRADITIONAL
from gofish.matches.keeping import MatchKeeper, ProjectorKeeper
from gofish.matches.match import Match
from gofish.matches.projector import Projector
from gofish.matches.setup import Setup
from gofish.screens.choosing import Chooser, Guide
from gofish.screens.playing import Helpers
from gofish.screens.screen import Screen
from gofish.screens.table import TablePart


def big_table_screen() -> Screen:
    match = Match(Setup(TRADITIONAL, ("You", "Alan", "Betty", "Charlie")))
    table, chooser = TablePart(match.spec, match), Chooser(match, rules_first=False)
    return Screen(table, Helpers(match), chooser, keeper=MatchKeeper(match))


def house_rules_screen() -> Screen:
    match = Match(Setup())
    table, chooser = TablePart(match.spec, match), Chooser(match, rules_first=True)
    return Screen(table, Helpers(match), chooser, Guide(chooser), keeper=MatchKeeper(match))


def projector_screen() -> Screen:
    match = Projector(Setup())
    return Screen(TablePart(match.spec, match, large=True), keeper=ProjectorKeeper(match))
