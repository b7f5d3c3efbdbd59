"""The panels of Ludo's HUD. Each arrangement of the HUD has its own copy of them."""
