"""A learner's answers, and what they add up to. docs/kept-work.md gives the formats."""
