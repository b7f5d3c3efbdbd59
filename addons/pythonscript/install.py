"""Set up Python scripting for the Godot project that holds this addon.

    python addons/pythonscript/install.py --godot /path/to/godot

Scripts will run on the interpreter that runs this file, with its packages.
"""

import argparse
import sys

from _pythonscript_setup.errors import InstallError
from _pythonscript_setup.steps import install

__all__ = ["InstallError", "install"]


def _main() -> int:
    parser = argparse.ArgumentParser(description="Set up Python scripting for this project.")
    parser.add_argument("--godot", default="godot", help="a Godot 4.6+ editor binary")
    try:
        install(parser.parse_args().godot, report=lambda step: print(step, file=sys.stderr))
    except InstallError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(_main())
