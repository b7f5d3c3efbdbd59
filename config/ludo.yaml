# Ludo Dhaka. `./run check` finds mistakes here; `./run simulate ludo` shows what a change does.

rules:
  # The roll that takes a token out of home (1 to 6). The extra roll stays with the 6.
  enter_roll: 6
  # Tiles where nobody is captured (0 to 23, clockwise). Red starts on 0 and Green on 12.
  safe_tiles: [0, 6, 12, 18]
  # House rules. A player can also switch them on, in the menu.
  three_sixes: false  # a third 6 in a row is not played, and the turn passes
  blockades: false    # two tokens of a side close an unsafe tile to the other side

ai:
  # The classic opponent plays the first of these that some move satisfies:
  #   capture     send home the tokens that have come furthest
  #   enter_lane  step from the loop into the finish lane
  #   leave_home  bring a new token out
  #   furthest    move the leading token; this also applies when nothing else does
  preference: [capture, enter_lane, leave_home, furthest]

# Seconds (0 to 30), at normal animation speed.
timing:
  die_roll: 0.55       # the die tumbles
  hop: 0.15            # a token hops one tile
  capture: 0.55        # a captured token flies home
  no_move_pause: 0.5   # after "No valid moves"; about one roll in four, so keep it short
  ai_roll_delay: 0.45  # before the AI rolls
  ai_move_delay: 0.45  # between a roll and a move that plays itself
  celebration: 2.5     # the winner celebrates
