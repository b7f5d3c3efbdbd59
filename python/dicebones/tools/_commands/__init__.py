"""One module per command, each holding a click command named `command`."""
