"""The balance report: bots play many games by the game's own rules, and the results are counted."""
