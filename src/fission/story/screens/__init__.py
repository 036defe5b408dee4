"""Ren'Py's screens in play: what they hold, what can be pressed, and what that does."""
