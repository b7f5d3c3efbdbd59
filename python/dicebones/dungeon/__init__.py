"""The rules of Dungeon Scramble and its generator. No engine, no I/O, no clock."""
