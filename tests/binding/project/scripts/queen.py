from scripts.pawn import Pawn

from godot import export, exposed


@exposed
class Queen(Pawn):
    reach = export(int, default=8)

    def describe(self, prefix="a"):
        return super().describe(prefix).upper()
