"""The stages that write GDScript, from whole modules down to single expressions."""
