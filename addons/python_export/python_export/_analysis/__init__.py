"""The stages that read Python: sources, the subset check, types, scopes and declarations."""
