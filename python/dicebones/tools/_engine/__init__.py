"""Finding, fetching and preparing the Godot engine."""
