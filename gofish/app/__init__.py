"""The command line, and the course served through Voilà."""
