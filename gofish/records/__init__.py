"""A learner's work: the steps that it is done at, and what it adds up to."""
