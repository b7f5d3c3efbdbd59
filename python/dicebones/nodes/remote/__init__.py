"""The driver behind replays, screenshots and scene tests. Players' builds leave it out."""
