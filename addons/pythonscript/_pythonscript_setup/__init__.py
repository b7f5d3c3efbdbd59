"""What install.py does. It needs no engine to be running."""
