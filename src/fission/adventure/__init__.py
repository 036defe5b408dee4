"""Text adventures, in the format of Adventure Engine and with our additions to it."""
