"""Scoreboards: the database that holds them, the server that checks replays, and its client."""
