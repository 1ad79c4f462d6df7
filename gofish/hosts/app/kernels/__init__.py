"""Each open page's Python process."""
