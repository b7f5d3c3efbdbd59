import sys

from harness.stage import run_cases

from godot import EditorInterface, EditorPlugin, exposed


@exposed(tool=True)
class Driver(EditorPlugin):
    async def _ready(self):
        if len(sys.argv) > 1:
            await EditorInterface.get_resource_filesystem().sources_changed
            await self.get_tree().create_timer(0.1).timeout
            await run_cases(self)
