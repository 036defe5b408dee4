"""The cave: gather gold in the dark, and leave before the oxygen runs out."""
