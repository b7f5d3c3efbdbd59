# yaml-language-server: $schema=schema/dungeon.json
# Dungeon Scramble. `./run check` finds mistakes here; `./run simulate dungeon` shows what a
# change does. Changing the grid, the rooms or a count changes the dungeon that each seed gives.

# In cells (up to 200), including a border that rooms stay off.
grid:
  width: 15
  height: 15

# Rooms keep one cell apart, so a 15x15 grid holds at most nine of size 3.
rooms:
  min_count: 5  # at least 2: one for the start, one for the stairs
  max_count: 9
  min_size: 3   # each side is drawn separately
  max_size: 6   # a room stops growing when it meets a neighbour

player:
  max_hp: 20  # also the HP at the start
  damage: 3   # for each blow

enemies:
  count: 6
  hp: 5
  damage: 2              # for each blow
  min_spawn_distance: 4  # from the player at the start: columns plus rows

potions:
  count: 3
  heal: 6  # never above max_hp

# Seconds (0 to 30), at normal animation speed. None of them delays a key press.
timing:
  step: 0.14            # an actor walks one cell
  attack: 0.26          # a blow, and the flinch that answers it
  death: 0.6            # an actor falls
  health_bar: 0.3       # the bar eases to its new length
  message: 2.0          # a message stays
  opening_message: 4.5  # the two messages at the start stay
  overlay_delay: 1.1    # from the last action to the end overlay
