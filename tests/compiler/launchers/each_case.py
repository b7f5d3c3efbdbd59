"""Runs a module's `main(number)` for each case under CPython, and goes on after one that raises."""

import importlib
import os
import sys
from pathlib import Path

from godot import Node, export, exposed
from godot._runtime.reporting import report


@exposed
class Launcher(Node):
    module_path = export(str)

    async def _ready(self):
        await self.get_tree().process_frame
        sys.dont_write_bytecode = True
        module = importlib.import_module(Path(self.module_path).stem)
        for number in range(int(os.environ["FIRST_CASE"]), module.COUNT):
            try:
                await module.main(number)
            except Exception as error:
                # A coroutine turns StopIteration into another error.
                is_turned = str(error) == "coroutine raised StopIteration"
                report(error.__cause__ if is_turned else error)
        print("=== the end")
        self.get_tree().quit()
