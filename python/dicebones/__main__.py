"""Lets `python -m dicebones` stand in for the `dicebones` command."""

from dicebones.tools._launcher import main

main()
