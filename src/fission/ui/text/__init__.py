"""Translation, and the words for what happens."""
