"""GDScript as a tree of statements, the passes over that tree, and its printer."""
