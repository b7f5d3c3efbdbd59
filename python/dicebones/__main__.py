"""Lets `python -m dicebones` stand in for the `dicebones` command."""

from dicebones.tools.cli import main

main()
