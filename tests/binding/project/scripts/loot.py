from godot import Resource, export, exposed


@exposed
class Loot(Resource):
    coins = export(int, default=1)
