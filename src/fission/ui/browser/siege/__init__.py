"""The siege in the page, which keeps the song's time and judges nothing."""
