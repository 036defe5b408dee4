"""Dungeons: their folders, setups and checks."""
