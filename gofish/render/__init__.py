"""Cards, positions and events as pictures and sentences."""
