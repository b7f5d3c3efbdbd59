"""The scripts of the scenes in scenes/ludo."""
