"""The running game, and what is kept of it: saves, autosaves, replays, progress and settings."""
