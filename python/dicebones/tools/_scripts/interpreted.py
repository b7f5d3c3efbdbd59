"""The main scene's script when `dicebones script` runs a file under CPython."""

import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType

from godot import Node, export, exposed
from godot._components import compile_script


@exposed
class Launcher(Node):
    module_path = export(str)

    async def _ready(self) -> None:
        tree = self.get_tree()
        await tree.process_frame  # Until then the root is busy, and main() could add no node to it.
        try:
            await _run_main(Path(self.module_path))
        except Exception:
            traceback.print_exc()
            tree.quit(1)
        else:
            tree.quit()


async def _run_main(file: Path) -> None:
    name = f"res_{file.stem}" if file.stem in sys.stdlib_module_names else file.stem
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    sys.dont_write_bytecode = True
    exec(compile_script(file.read_bytes(), str(file)), vars(module))
    if inspect.isawaitable(result := module.main()):
        await result
