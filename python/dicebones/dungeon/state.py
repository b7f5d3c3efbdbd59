"""A run as the `state` of a game file."""

from dicebones.core.field import Field
from dicebones.core.json_value import Json, JsonObject, write_members
from dicebones.core.wording import quoted
from dicebones.dungeon.game import DungeonGame, Enemy
from dicebones.dungeon.grid import MAX_SIDE, Cell, Room
from dicebones.dungeon.level import FLOOR, NOTHING, WALL, Level
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.dungeon.validator import MAX_ACTORS, MAX_POINTS, MAX_ROOMS

_MAX_KILLS = 1_000_000_000


def write_state(game: DungeonGame) -> JsonObject:
    return _write_level(game.level) | _write_cast(game)


class StateWriter:
    """Writes one run's state after every action. Most of it is the level, written only once."""

    def __init__(self, game: DungeonGame) -> None:
        self._game = game
        self._level = write_members(_write_level(game.level))

    def text(self) -> str:
        return "{" + self._level + ", " + write_members(_write_cast(self._game)) + "}"


def _write_level(level: Level) -> JsonObject:
    state: JsonObject = {"map": [*level.rows], "exit": _write_cell(level.exit)}
    if level.rooms:
        state["rooms"] = [[room.x, room.y, room.width, room.height] for room in level.rooms]
    return state


def _write_cast(game: DungeonGame) -> JsonObject:
    return {
        "player": _write_cell(game.player),
        "hp": game.hp,
        "kills": game.kills,
        "enemies": [[enemy.cell[0], enemy.cell[1], enemy.hp] for enemy in game.enemies],
        "potions": [_write_cell(potion) for potion in game.potions],
    }


def read_state(state: Field, tuning: DungeonTuning) -> DungeonGame:
    level = Level(_read_map(state.need("map")), (0, 0), [])
    level.exit = _read_cell(state.need("exit"), level)
    level.rooms = _read_rooms(state.get("rooms"), level)
    player = _read_cell(state.need("player"), level)
    enemies = _read_enemies(state.need("enemies"), level, player)
    game = DungeonGame(tuning, level, player, enemies, _read_potions(state.need("potions"), level))
    game.hp = state.need("hp").whole(0, tuning.player.max_hp)
    # Room is left for the kills to come, so that every later save can be read too.
    game.kills = state.need("kills").whole(0, _MAX_KILLS - len(enemies))
    if game.hp == 0 and player == level.exit:
        state.get("hp").reject("the player cannot have both died and reached the exit")
    return game


def _write_cell(cell: Cell) -> Json:
    return [cell[0], cell[1]]


def _read_map(field: Field) -> list[str]:
    """Always at least one row, all of one length, so that reading can go on after a mistake."""
    rows: list[str] = []
    for item in field.items(f"a list of 1 to {MAX_SIDE} rows", 1, MAX_SIDE):
        row = item.text()
        strange = row.strip(FLOOR + WALL + NOTHING)
        if not 1 <= len(row) <= MAX_SIDE:
            item.reject(f"expected a row of 1 to {MAX_SIDE} cells, found {len(row)}")
        elif rows and len(row) != len(rows[0]):
            item.reject(f"rows must have equal length: expected {len(rows[0])}, found {len(row)}")
        elif strange:
            item.reject(f'expected only ".", "#" and spaces, found {quoted(strange[0])}')
        else:
            rows.append(row)
    return rows or [NOTHING]


def _read_cell(field: Field, level: Level) -> Cell:
    return _floor_cell(field, field.items("[x, y]", 2, 2), level)


def _floor_cell(field: Field, numbers: list[Field], level: Level) -> Cell:
    if not numbers:
        return (0, 0)
    x = numbers[0].whole(-MAX_POINTS, MAX_POINTS)
    y = numbers[1].whole(-MAX_POINTS, MAX_POINTS)
    if not (0 <= x < level.width and 0 <= y < level.height):
        field.reject(f"[{x}, {y}] is outside the {level.width}x{level.height} map")
    elif not level.is_floor((x, y)):
        found = "in a wall" if level.rows[y][x] == WALL else "in empty space"
        field.reject(f"[{x}, {y}] is {found}, not on the floor")
    return (x, y)


def _read_enemies(field: Field, level: Level, player: Cell) -> list[Enemy]:
    enemies: list[Enemy] = []
    occupied: set[Cell] = set()
    for item in field.items(f"a list of up to {MAX_ACTORS} enemies", 0, MAX_ACTORS):
        numbers = item.items("[x, y, hp]", 3, 3)
        cell = _floor_cell(item, numbers, level)
        if cell == player or cell in occupied:
            other = "the player" if cell == player else "another enemy"
            item.reject(f"{other} is on the same cell, [{cell[0]}, {cell[1]}]")
        occupied.add(cell)
        if numbers:
            enemies.append(Enemy(len(enemies), cell, numbers[2].whole(1, MAX_POINTS)))
    return enemies


def _read_potions(field: Field, level: Level) -> list[Cell]:
    potions: list[Cell] = []
    occupied: set[Cell] = set()
    for item in field.items(f"a list of up to {MAX_ACTORS} potions", 0, MAX_ACTORS):
        cell = _read_cell(item, level)
        if cell in occupied:
            item.reject(f"another potion is on the same cell, [{cell[0]}, {cell[1]}]")
        occupied.add(cell)
        potions.append(cell)
    return potions


def _read_rooms(field: Field, level: Level) -> list[Room]:
    rooms: list[Room] = []
    for item in field.items(f"a list of up to {MAX_ROOMS} rooms", 0, MAX_ROOMS):
        numbers = item.items("[x, y, w, h]", 4, 4)
        if numbers:
            x, y = _floor_cell(item, numbers, level)
            width = numbers[2].whole(1, level.width - x)
            rooms.append(Room(x, y, width, numbers[3].whole(1, level.height - y)))
    return rooms
