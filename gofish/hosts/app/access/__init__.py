"""Who may come in, and what a page may say."""
