"""The page of each mode, while it is being played."""
