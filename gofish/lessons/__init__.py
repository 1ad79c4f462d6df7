"""What happens at a table, and what is said about it, without any widget."""
