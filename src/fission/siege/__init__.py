"""The siege: one player keeps the rhythm, and the other builds the towers that it fires."""
