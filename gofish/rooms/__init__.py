"""Shared tables, at which people play each other. They live in the server, with no kernel."""
