"""Hands the tuning to node scripts. The project setting `python_script/data_hook` names this."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from dicebones.tools._tuning import CONFIG_VARIABLE, load_tuning


def tuning_json() -> str:
    """config/, overlaid with the folder in DICEBONES_CONFIG. A mistake raises, with its lines."""
    overlay = os.environ.get(CONFIG_VARIABLE)
    tuning = load_tuning(Path(overlay) if overlay else None)
    return json.dumps(asdict(tuning), default=lambda choice: choice.value)
