"""The scripts of scenes/dungeon/."""
