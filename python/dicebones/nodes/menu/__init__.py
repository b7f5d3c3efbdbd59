"""The scripts of the menu."""
