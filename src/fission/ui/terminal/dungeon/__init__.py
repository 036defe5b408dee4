"""The dungeon's screens."""
