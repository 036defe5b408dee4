"""Text adventures: their folders, setups and checks."""
