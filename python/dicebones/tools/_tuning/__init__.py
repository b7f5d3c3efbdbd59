"""Turns YAML files into tuning, and the validator's problems into lines of those files."""

from dicebones.tools._tuning.folders import CONFIG_VARIABLE, load_tuning

__all__ = ["CONFIG_VARIABLE", "load_tuning"]
