"""Plays the real game from outside, in either runtime, through `nodes/remote`."""
