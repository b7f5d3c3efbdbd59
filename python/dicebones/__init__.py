"""Ludo Dhaka and Dungeon Scramble."""
