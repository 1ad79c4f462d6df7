"""The three hosts. Each carries screens to a page, and choices back."""
