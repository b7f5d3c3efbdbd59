"""The `master` opponent: a short search over a network that learned from self-play."""
