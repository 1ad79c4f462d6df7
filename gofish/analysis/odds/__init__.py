"""The chance that each ask catches. docs/odds.md gives the method.

Read `clues`, `certainty`, `placements` and `weighing` in turn. `chances` puts them together.
"""
