"""The ipywidgets, each with its JavaScript and CSS beside it."""
