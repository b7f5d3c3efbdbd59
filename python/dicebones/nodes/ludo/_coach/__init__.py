"""The coach in the game: hints during it, and the review after it."""
