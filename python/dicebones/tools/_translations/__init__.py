"""The texts that players see, and their translations."""
