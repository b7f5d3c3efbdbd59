"""The tools that make the generated assets."""
