"""Offers back the game that a new one has just replaced."""

from godot import Button, exposed


@exposed(owns="visible")
class UndoButton(Button):
    """A game's scene finds each of these, and shows it while there is a game to have back."""
