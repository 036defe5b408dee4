"""Sieges: their stages, setups and checks."""
