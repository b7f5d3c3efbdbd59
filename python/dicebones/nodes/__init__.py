"""The scripts attached to nodes, laid out like scenes/."""
