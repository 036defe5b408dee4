"""Caves and mines: their maps, setups and checks."""
