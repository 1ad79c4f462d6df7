"""What lessons and matches share: a game in play, a seat at it, and what the table shows."""
