"""What the rules of both games share. No engine, no I/O, no clock."""
