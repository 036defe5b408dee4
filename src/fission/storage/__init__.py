"""Files: reading what users write, and keeping what they play."""
