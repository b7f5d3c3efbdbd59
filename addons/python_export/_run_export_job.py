"""The export plugin's way in. Running this file puts the package beside it on Python's path."""

import gc
import sys
from pathlib import Path

from python_export._export_job import run

if __name__ == "__main__":
    run(Path(sys.argv[1]))
    gc.freeze()  # Otherwise Python spends a second at exit on taking mypy's data apart.
