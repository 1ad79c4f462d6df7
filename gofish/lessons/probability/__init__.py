"""The lesson on probability: its cards, its questions, and reading a typed chance."""
