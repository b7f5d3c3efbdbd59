"""The binding proper. These modules import only inside the engine."""
