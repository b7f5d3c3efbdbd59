"""Controls that the menu and both games share."""
