"""A test file can declare scripts of its own, as many as it likes."""

from godot import Node, Resource, export, exposed


@exposed
class Loot(Resource):
    coins = export(int, 2)


@exposed
class Chest(Node):
    prize = export(Loot)


class TestChest:
    async def test_the_engine_sees_its_exports(self, stage):
        chest = stage.add(Chest())
        chest.set_deferred("prize", Loot())
        assert chest.prize is None
        await stage.tree.create_timer(0.1).timeout
        assert chest.duplicate().prize.get("coins") == 2
