"""How any command says that it can't go on."""


class CommandError(Exception):
    """A command can't go on. The message says why, and what to do."""
