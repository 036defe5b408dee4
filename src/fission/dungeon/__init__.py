"""The dungeon: a row of rooms in real time, with battles by menu."""
