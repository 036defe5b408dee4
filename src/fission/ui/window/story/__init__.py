"""The visual-novel player."""
