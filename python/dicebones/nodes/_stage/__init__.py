"""What the 3D scenes of both games share."""
