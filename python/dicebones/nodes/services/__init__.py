"""The autoloads: what outlives a change of scene."""
