"""What only the editor needs. A game never imports it."""
