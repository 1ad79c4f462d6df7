"""Words, in any language: whole sentences, the nouns that go into them, and typed text."""

from gofish.i18n.grammar import figure
from gofish.i18n.sentences import N_, as_written, say, say_count

__all__ = ["N_", "as_written", "figure", "say", "say_count"]
