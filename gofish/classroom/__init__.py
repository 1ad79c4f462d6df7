"""A class on one laptop."""
