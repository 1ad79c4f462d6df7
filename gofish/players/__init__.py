"""Computer players, and what a seat can work out. All of it sees only a view."""
