"""Parts of game files that several scene tests start from."""

THREE_AT_HOME = [-1, -1, -1]
CORRIDOR = {
    "map": ["######", "#....#", "######"],
    "player": [1, 1],
    "hp": 20,
    "kills": 0,
    "enemies": [],
    "potions": [],
    "exit": [4, 1],
}
