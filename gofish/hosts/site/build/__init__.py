"""Building the site: its pages, its Python and its offline copy."""
