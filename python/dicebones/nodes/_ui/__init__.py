"""The parts that the HUDs of both games are built from."""
