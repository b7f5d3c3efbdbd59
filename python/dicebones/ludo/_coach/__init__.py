"""Master's network as a teacher: what each move is worth, and where a game was won or lost."""
